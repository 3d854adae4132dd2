package dev.rowlock.cli.replays;

import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.RecordedDesync;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;

/** Tells whether a re-simulated state is the one that the recording peer had. */
public final class Reproduction {
    private Reproduction() {}

    /** It moves the playhead. */
    public static boolean isFaithfulAt(int tick, Replay replay, Playhead<?> playhead) throws ReplayException {
        int stored = playhead.timeline().keyframeFor(tick).tick();
        for (RecordedDesync desync : replay.summary().desyncs()) {
            // The next recorded state is then the heal, which is the host's and says nothing of this peer's.
            if (stored < desync.tick() && desync.tick() < tick && !playhead.reproduces(desync.tick())) {
                return false;
            }
        }
        return playhead.reproduces(tick);
    }
}
