package dev.rowlock.dungeon.foes;

import static dev.rowlock.dungeon.Sandbox.fixed;
import static dev.rowlock.dungeon.Sandbox.tiles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.dungeon.Effort;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.delve.Expedition;
import dev.rowlock.dungeon.enemy.BossSpec;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Sets enemies of every kind against the walls of generated floors, and has each find a pilot and fire. */
class WedgeTest {
    private static final int SEEDS = Effort.of(30, 1000);
    private static final int ROUND_TICKS = 5 * 60;
    private static final int MAX_ROUNDS = 60;

    @Test
    void noEnemyStaysWedged() {
        int placed = 0;
        int gaveUp = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            var hunt = new Hunt(seed);
            placed += hunt.enemies.size();
            gaveUp += hunt.play();
        }
        assertTrue(gaveUp < placed / 10, gaveUp + " of " + placed + " lost the trail");
    }

    @Test
    void aBossThatMovesGetsRoundThePillarsOfItsOwnLairInEveryPhase() {
        var trip = new Expedition(Expedition.DESERTED, 1, 1);
        var random = new SplittableRandom(1);
        for (String dungeon : trip.delve.dungeons.ids()) {
            int boss = trip.goTo(dungeon, 1).boss();
            Enemies enemies = trip.enemies;
            enemies.maxHp[boss] = 1000;
            for (int round = 0; round < 19; round++) {
                enemies.hp[boss] = 950 - 50 * round;
                standInLair(trip, random);
                trip.game.tick(Enemies.THINK_EVERY_TICKS);
                BossSpec.Phase phase =
                        enemies.spec(boss).boss().orElseThrow().phases().get(enemies.phase[boss]);
                int volley = enemies.volley[boss];
                if (enemies.stance(boss).isAwake() && !(phase.movement() instanceof BossSpec.Movement.Still)) {
                    assertTrue(
                            trip.game.tickUntil(() -> enemies.volley[boss] > volley) < 20 * 60, dungeon + " " + round);
                }
            }
            assertEquals(2, enemies.phase[boss]);
        }
    }

    private static void standInLair(Expedition trip, SplittableRandom random) {
        Stage stage = trip.stage;
        do {
            trip.pilots.x[0] = random.nextInt(stage.lairLeft.get(), stage.lairRight.get());
            trip.pilots.y[0] = random.nextInt(stage.lairTop.get(), stage.lairBottom.get());
        } while (!stage.map.fits(trip.pilots.x[0], trip.pilots.y[0], trip.pilots.spec.drawnRadius()));
        trip.pilots.graceTicks[0] = Integer.MAX_VALUE;
        trip.game.intent(0).set(trip.game.world.controls().aim, random.nextInt(Fixed.TURN));
    }

    private static final class Hunt {
        private final int seed;
        private final Expedition trip;
        private final Enemies enemies;
        private final TileMap map;
        private final SplittableRandom random;

        Hunt(int seed) {
            this.seed = seed;
            trip = new Expedition(Expedition.DESERTED, seed, 1).goTo("bastion", 1 + seed % 12);
            enemies = trip.enemies;
            map = trip.stage.map;
            random = new SplittableRandom(seed);
            enemies.clear();
            // In lava, or on a ledge that takes a jump, a pilot is out of reach, and enemies wait at its edge.
            do {
                trip.pilots.x[0] = random.nextInt(fixed(map.width()));
                trip.pilots.y[0] = random.nextInt(fixed(map.height()));
            } while (!isOnOpenGround(trip.pilots.x[0], trip.pilots.y[0], trip.pilots.spec.drawnRadius()));
            trip.pilots.graceTicks[0] = Integer.MAX_VALUE;
            // So that the ways lead to where the pilot now stands.
            trip.game.tick(Enemies.THINK_EVERY_TICKS);
            for (int kind = 0; kind < enemies.kinds.size(); kind++) {
                if (enemies.breedOfKind(kind).isHostile() && enemies.breedOfKind(kind).boss == null) {
                    setAgainstAWall(trip.game.world.foes().spawn(kind, 0, 0));
                }
            }
        }

        /** Returns how many were led so far round that they went idle. */
        int play() {
            int gaveUp = 0;
            for (int round = 0; enemies.size() > 0; round++) {
                assertTrue(round < MAX_ROUNDS, describe(0));
                int[] x = enemies.x.clone();
                int[] y = enemies.y.clone();
                // A pilot who touches nothing is sent home.
                trip.game.intent(0).set(trip.game.world.controls().aim, round * 1000);
                trip.game.tick(ROUND_TICKS);
                for (int enemy = enemies.size() - 1; enemy >= 0; enemy--) {
                    assertTrue(map.fits(enemies.x[enemy], enemies.y[enemy], enemies.radius[enemy]), describe(enemy));
                    if (enemies.volley[enemy] > 0 || enemies.stance(enemy) == Stance.IDLE) {
                        gaveUp += enemies.volley[enemy] > 0 ? 0 : 1;
                        enemies.remove(enemy);
                    } else {
                        long moved = enemies.distanceSquared(enemy, x[enemy], y[enemy]);
                        assertTrue(enemies.isFiring(enemy) || moved > Fixed.square(Fixed.HALF), describe(enemy));
                    }
                }
            }
            assertEquals(Stage.Kind.FLOOR, trip.stage.kind());
            return gaveUp;
        }

        private void setAgainstAWall(int enemy) {
            do {
                enemies.x[enemy] = trip.pilots.x[0] + random.nextInt(fixed(-12), fixed(12));
                enemies.y[enemy] = trip.pilots.y[0] + random.nextInt(fixed(-12), fixed(12));
            } while (!isOnOpenGround(enemies.x[enemy], enemies.y[enemy], enemies.radius[enemy]));
            int heading = Fixed.TURN / 8 + Fixed.QUARTER_TURN * random.nextInt(4);
            for (int step = 0; step < 24; step++) {
                trip.stage.land.relief.slide(
                        enemies.x,
                        enemies.y,
                        enemy,
                        0,
                        Polar.x(heading, fixed(0.25)),
                        Polar.y(heading, fixed(0.25)),
                        enemies.radius[enemy],
                        Land.WARY);
            }
            enemies.z[enemy] = trip.stage.land.footing(enemies.x[enemy], enemies.y[enemy], 0);
            enemies.setStance(enemy, Stance.CHASE);
        }

        private boolean isOnOpenGround(int x, int y, int radius) {
            return trip.stage.land.hasRoom(x, y, radius) && trip.stage.land.groundAt(x, y) == 0;
        }

        private String describe(int enemy) {
            return "seed %d: %s in %s at %.2f, %.2f, with the pilot at %.2f, %.2f"
                    .formatted(
                            seed,
                            enemies.kinds.ids().get(enemies.kind[enemy]),
                            enemies.stance(enemy),
                            tiles(enemies.x[enemy]),
                            tiles(enemies.y[enemy]),
                            tiles(trip.pilots.x[0]),
                            tiles(trip.pilots.y[0]));
        }
    }
}
