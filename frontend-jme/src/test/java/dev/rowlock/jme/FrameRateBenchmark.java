package dev.rowlock.jme;

import dev.rowlock.jme.fake.FakeSession;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.sim.frontend.RefusedException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** Draws 10,000 bullets and 100 enemies, all in view at 720p, and prints the frame rate. Takes a quality; a software renderer is held to 60. */
public final class FrameRateBenchmark {
    private static final int WARM_UP = 400;
    private static final int MEASURED = 400;

    private FrameRateBenchmark() {}

    public static void main(String[] arguments) throws RefusedException {
        Quality quality = arguments.length == 0 ? Quality.LOW : Quality.valueOf(arguments[0].toUpperCase(Locale.ROOT));
        Frames frames = Frames.of(
                new FakeSession(1, 10_000),
                quality,
                WARM_UP + MEASURED,
                Path.of("target/benchmark"),
                (all, measured) -> false);
        long[] nanos = Arrays.stream(frames.nanos).skip(WARM_UP).sorted().toArray();
        System.out.printf(
                Locale.ROOT,
                "%s: %.1f frames/s; median frame %.1f ms, 99th percentile %.1f ms; %.1f ms of processor time a frame%n",
                quality,
                1e9 * MEASURED / Arrays.stream(nanos).sum(),
                nanos[MEASURED / 2] / 1e6,
                nanos[MEASURED * 99 / 100] / 1e6,
                (frames.processorNanos[WARM_UP + MEASURED - 1] - frames.processorNanos[WARM_UP - 1]) / 1e6 / MEASURED);
    }
}
