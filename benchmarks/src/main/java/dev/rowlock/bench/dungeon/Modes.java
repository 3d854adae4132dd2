package dev.rowlock.bench.dungeon;

import dev.rowlock.bench.measure.Stopwatch;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.net.match.Match;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Fog;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** What the game costs in ordinary play by four bots. */
final class Modes {
    private static final int PILOTS = 4;
    private static final int WARM_UP_TICKS = 3 * Bots.TICKS_A_MINUTE;
    private static final int TICKS = 5 * Bots.TICKS_A_MINUTE;
    private static final int DEFINITIONS = 200;
    private static final int FLOORS = 2_000;

    /** As fine as the window's picture of the fog. */
    private static final int FOG_SAMPLES_A_TILE_SIDE = 8;

    private Modes() {}

    static void measureTicks(String mode) {
        Setup setup = Bots.setup(mode);
        try (var bots = new Bots(setup, PILOTS, Helper.NONE)) {
            Stopwatch.each(bots::tick, WARM_UP_TICKS);
            Figures.printSpread(
                    mode + " tick",
                    DoubleStream.generate(bots::tick).limit(TICKS).toArray(),
                    "us");
            Figures.print(mode + " state", bots.match.simulation().state().storedBytes() / 1e3, "KB");
        }
        double[] micros = Stopwatch.each(() -> new Simulation<>(Bots.GAME, setup), DEFINITIONS);
        Figures.print(mode + " new simulation, median", Stopwatch.quantile(micros, 0.5), "us");
    }

    /** Digs and peoples floors of every dungeon and depth in turn. */
    static void measureFloors() {
        try (var bots = new Bots(Bots.setup("delve"), PILOTS, Helper.NONE)) {
            Delve delve = bots.match.world().delve().orElseThrow();
            var micros = new double[FLOORS];
            for (int floor = -FLOORS; floor < FLOORS; floor++) {
                int dungeon = Math.floorMod(floor, delve.dungeons.size());
                int depth = 1 + Math.floorMod(floor / delve.dungeons.size(), delve.spec.maxDepth());
                double start = Stopwatch.nowMicros();
                delve.travel(dungeon, depth);
                micros[Math.max(floor, 0)] = Stopwatch.nowMicros() - start;
                bots.tick();
            }
            Figures.printSpread("New floor", micros, "us");
        }
    }

    /** One frame of one view for each tick. */
    static void measureFrames(String mode) {
        try (var bots = new Bots(Bots.setup(mode), PILOTS, Helper.NONE)) {
            Match<World> match = bots.match;
            Director director = Director.of(scene -> Bots.GAME.presenter(match.world(), scene))
                    .orElseThrow();
            var frameMicros = new double[TICKS];
            var fogMicros = new double[TICKS];
            for (int frame = -WARM_UP_TICKS; frame < TICKS; frame++) {
                bots.tick();
                double start = Stopwatch.nowMicros();
                director.frame(match.tick(), 1, 1.0 / Bots.GAME.tickRate(), match.events());
                double presented = Stopwatch.nowMicros();
                boolean isAnySeen = clearSamples(director.scene().views().get(0).fog()) > 0;
                frameMicros[Math.max(frame, 0)] = presented - start;
                fogMicros[Math.max(frame, 0)] = isAnySeen ? Stopwatch.nowMicros() - presented : 0;
            }
            Figures.printSpread(mode + " presenter", frameMicros, "us");
            double[] inFog = Arrays.stream(fogMicros).filter(each -> each > 0).toArray();
            if (inFog.length > 0) {
                Figures.printSpread(mode + " fog", inFog, "us");
            }
        }
    }

    private static int clearSamples(Fog fog) {
        int reach = fog.isOn() ? (int) fog.range() + 2 : -1;
        int clear = 0;
        for (int y = (int) fog.eyeY() - reach; y <= (int) fog.eyeY() + reach; y++) {
            for (int x = (int) fog.eyeX() - reach; x <= (int) fog.eyeX() + reach; x++) {
                clear += fog.covers(x, y) ? 0 : clearSamplesOfTile(fog, x, y);
            }
        }
        return clear;
    }

    private static int clearSamplesOfTile(Fog fog, int x, int y) {
        float step = 1f / FOG_SAMPLES_A_TILE_SIDE;
        int clear = 0;
        for (float down = step / 2; down < 1; down += step) {
            for (float across = step / 2; across < 1; across += step) {
                clear += fog.sees(x + across, y + down) ? 1 : 0;
            }
        }
        return clear;
    }
}
