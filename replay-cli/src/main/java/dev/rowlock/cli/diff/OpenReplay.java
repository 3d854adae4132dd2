package dev.rowlock.cli.diff;

import dev.rowlock.net.replay.Keyframe;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.ReplayHeader;
import dev.rowlock.net.replay.RowCursor;
import dev.rowlock.net.replay.Summary;
import dev.rowlock.sim.state.Snapshot;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One of two replays being compared, read through once so that damage is never taken for a difference.
 *
 * @param name without its folder, which does not belong in a public report
 */
record OpenReplay(Path file, String name, Replay replay, Summary summary) {
    /** If the other file has the same name, the hand tells them apart. */
    static OpenReplay of(Path file, Replay replay, Path other, String hand) throws ReplayException {
        String name = String.valueOf(file.getFileName());
        boolean isAmbiguous = name.equals(String.valueOf(other.getFileName()));
        return new OpenReplay(file, isAmbiguous ? name + " (" + hand + ")" : name, replay, replay.summary());
    }

    ReplayHeader header() {
        return replay.header();
    }

    boolean isSavedState() {
        return summary.rows() == 0;
    }

    Keyframe start() {
        return summary.keyframes().get(0);
    }

    Optional<Keyframe> keyframe(Keyframe.Type type, int tick) {
        return summary.keyframes().stream()
                .filter(keyframe -> keyframe.type() == type && keyframe.tick() == tick)
                .findFirst();
    }

    /** The latest from which every row of a tick is still to come, or else the first. */
    Keyframe keyframeBefore(int tick) {
        return summary.keyframes().stream()
                .filter(keyframe -> keyframe.tick() < tick)
                .reduce(start(), (earlier, later) -> later);
    }

    Side sideAt(int tick, Optional<Snapshot> state) throws ReplayException {
        var inputs = new InputLog(header(), tick);
        try (RowCursor rows = replay.rowsAfter(keyframeBefore(inputs.firstTick()))) {
            boolean wantsMore = true;
            while (wantsMore && rows.next()) {
                wantsMore = inputs.offer(rows.row());
            }
        }
        return new Side(name(), header().build(), header().platform(), state, inputs.entries());
    }
}
