package dev.rowlock.bench.dungeon;

import dev.rowlock.bench.measure.Stopwatch;
import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Jumps about in a replay, as a viewer's timeline does. */
final class Seeks {
    private static final int WARM_UP_SEEKS = 20;
    private static final int SEEKS = 100;

    private Seeks() {}

    static void measure(Path file) throws ReplayException {
        try (Replay replay = Replay.open(file);
                Playhead<?> playhead = Playhead.open(replay, Bots.GAME)) {
            var random = new SplittableRandom(1);
            int firstTick = playhead.tick();
            var millis = new double[SEEKS];
            for (int seek = -WARM_UP_SEEKS; seek < SEEKS; seek++) {
                double start = Stopwatch.nowMicros();
                playhead.seek(random.nextInt(firstTick, playhead.timeline().lastTick() + 1));
                millis[Math.max(seek, 0)] = (Stopwatch.nowMicros() - start) / 1e3;
            }
            Figures.printSpread("Seek", millis, "ms");
        }
    }
}
