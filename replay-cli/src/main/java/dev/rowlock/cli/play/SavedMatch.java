package dev.rowlock.cli.play;

import dev.rowlock.net.replay.Playhead;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.state.Snapshot;
import java.nio.file.Path;

/**
 * Where a replay ends, for a host to go on from.
 *
 * @param pilots how many were present then, and at least one
 */
record SavedMatch(Setup setup, Snapshot state, int tick, int pilots) {
    /** A replay that was cut short ends at its last whole block. */
    static SavedMatch read(Path file, Game<?> game) throws ReplayException {
        try (Replay replay = Replay.open(file);
                Playhead<?> playhead = Playhead.open(replay, game)) {
            playhead.seek(playhead.timeline().lastTick());
            while (playhead.next()) {
                // Hold rows can follow the last tick, with the cards that were picked in them.
            }
            Simulation<?> end = playhead.simulation();
            return new SavedMatch(
                    end.setup(),
                    end.state().snapshot(),
                    end.tick(),
                    Math.max(end.roster().presentCount(), 1));
        }
    }
}
