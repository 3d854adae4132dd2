package dev.rowlock.bench.dungeon;

import dev.rowlock.bench.measure.Stopwatch;
import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.survival.SurvivalSpec;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.StepObserver;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Eight bots in Survival, against the last wave's mix of enemies. Between ticks the pilots are healed and the enemies
 * and bullets made up to their numbers, which no allowed content would hold steady.
 */
final class Swarm {
    private static final int WARM_UP_TICKS = 2_400;
    private static final int PROFILED_TICKS = 600;
    private static final int PILES = 10;
    private static final int PILED_TICKS = 300;
    private static final double GOAL_MICROS = 2_000;
    private static final int STEPS_LISTED = 6;
    private static final int BULLET_RADIUS = Fixed.ratio(1, 8);
    private static final int BULLET_STRIDE = Fixed.ratio(1, 8);
    private static final int BULLET_RANGE = Fixed.of(16);

    private final SplittableRandom random = new SplittableRandom(1);
    private final Bots bots;
    private final World world;
    private final int[] kindLottery;
    private final int enemyCount;
    private final int bulletCount;

    private Swarm(Bots bots, int enemyCount, int bulletCount) {
        this.bots = bots;
        this.enemyCount = enemyCount;
        this.bulletCount = bulletCount;
        world = bots.match.world();
        List<SurvivalSpec.Wave> waves = world.survival().orElseThrow().spec.waves();
        List<String> ids = world.enemies().kinds.ids();
        kindLottery = waves.get(waves.size() - 1).enemies().entrySet().stream()
                .flatMapToInt(kind ->
                        IntStream.generate(() -> ids.indexOf(kind.getKey())).limit(kind.getValue()))
                .toArray();
    }

    static void measure(Setup setup, int enemyCount, int bulletCount, int ticks, Helper helper) {
        try (var bots = new Bots(setup, Pilots.SEATS, helper)) {
            var swarm = new Swarm(bots, enemyCount, bulletCount);
            swarm.play(WARM_UP_TICKS);
            Figures.printSpread("Tick and checksum", swarm.play(ticks), "us");
            Figures.print("State", bots.match.simulation().state().storedBytes() / 1e3, "KB");
            swarm.printDearestSteps(bots.match.simulation());
            swarm.printPiles();
        }
    }

    private double[] play(int ticks) {
        var micros = new double[ticks];
        for (int tick = 0; tick < ticks; tick++) {
            replenish();
            micros[tick] = bots.tick();
        }
        return micros;
    }

    private void replenish() {
        Pilots pilots = world.pilots();
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            pilots.hp[pilot] = pilots.maxHp(pilot);
        }
        Enemies enemies = world.enemies();
        for (int missing = enemyCount - enemies.size(); missing > 0; missing--) {
            addEnemy(anyOpenSpot());
        }
        Bullets bullets = world.foes().bullets;
        for (int missing = bulletCount - bullets.size(); missing > 0; missing--) {
            int enemy = random.nextInt(enemies.size());
            int bullet = bullets.spawn(enemies.x[enemy], enemies.y[enemy], BULLET_RADIUS, 1);
            bullets.launch(bullet, random.nextInt(Fixed.TURN), BULLET_STRIDE, BULLET_RANGE);
        }
    }

    private Spot anyOpenSpot() {
        Spot spot;
        do {
            spot = new Spot(
                    random.nextInt(Fixed.of(world.map().width())),
                    random.nextInt(Fixed.of(world.map().height())));
        } while (!world.stage().land.hasRoom(spot.x, spot.y, Fixed.ONE));
        return spot;
    }

    private void addEnemy(Spot spot) {
        world.foes().spawn(kindLottery[random.nextInt(kindLottery.length)], spot.x, spot.y);
    }

    /** Separation's worst case, in which every pair overlaps until the crowd has spread. */
    private void printPiles() {
        var slowestMicros = new double[PILES];
        var slowTicks = new double[PILES];
        for (int pile = 0; pile < PILES; pile++) {
            world.enemies().clear();
            Spot middle = anyOpenSpot();
            for (int enemy = 0; enemy < enemyCount; enemy++) {
                addEnemy(new Spot(
                        middle.x + random.nextInt(-Fixed.HALF, Fixed.HALF),
                        middle.y + random.nextInt(-Fixed.HALF, Fixed.HALF)));
            }
            double[] micros = play(PILED_TICKS);
            slowestMicros[pile] = Stopwatch.quantile(micros, 1);
            slowTicks[pile] = (double)
                    Arrays.stream(micros).filter(tick -> tick > GOAL_MICROS).count();
        }
        Figures.print("All on one tile, slowest tick", Stopwatch.quantile(slowestMicros, 0.5), "us");
        Figures.print("All on one tile, ticks over 2 ms", Stopwatch.quantile(slowTicks, 0.5), "");
    }

    private void printDearestSteps(Simulation<?> simulation) {
        List<String> names = simulation.stepNames();
        var micros = new double[names.size()];
        simulation.observe(new StepObserver() {
            private double stepStart;

            @Override
            public void beforeRow(Row row) {
                stepStart = Stopwatch.nowMicros();
            }

            @Override
            public void afterStep(int step) {
                double now = Stopwatch.nowMicros();
                micros[step] += (now - stepStart) / PROFILED_TICKS;
                stepStart = now;
            }
        });
        double tickMicros = Arrays.stream(play(PROFILED_TICKS)).sum() / PROFILED_TICKS;
        IntStream.range(0, micros.length)
                .boxed()
                .sorted(Comparator.comparingDouble(step -> -micros[step]))
                .limit(STEPS_LISTED)
                .forEach(step -> Figures.print("  " + names.get(step), 100 * micros[step] / tickMicros, "%"));
    }

    private record Spot(int x, int y) {}
}
