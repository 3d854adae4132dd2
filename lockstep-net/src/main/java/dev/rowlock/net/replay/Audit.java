package dev.rowlock.net.replay;

import dev.rowlock.net.replay.RowCursor.Step;
import dev.rowlock.net.replay.Verdict.Divergence;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Difference;
import dev.rowlock.sim.state.Snapshot;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A fresh simulation that follows a replay from one keyframe, and holds itself to every recorded value. During a
 * desync it may follow either the host or the recording peer; the chain keeps it from changing sides.
 */
final class Audit {
    private final Replay replay;
    private final Summary summary;
    private final Keyframe start;
    private final Simulation<?> simulation;
    private final Set<Keyframe> disputed;
    private final Snapshot stored;
    private int lastAgreedTick;
    private int earlierAgreedTick;
    private boolean sidesWithRecorder;

    /** The simulation must be new. */
    Audit(Replay replay, Summary summary, Set<Keyframe> disputed, Keyframe start, Simulation<?> simulation)
            throws ReplayException, DivergedException {
        this.replay = replay;
        this.summary = summary;
        this.start = start;
        lastAgreedTick = start.tick();
        earlierAgreedTick = start.tick();
        this.simulation = simulation;
        this.disputed = disputed;
        stored = new Snapshot(simulation.state().schema());
        if (start.type() == Keyframe.Type.START) {
            compare(start, "the seeded state differs from the recorded start");
        } else {
            simulation.restore(replay.readChecked(start, stored));
        }
    }

    /** Runs until an undisputed keyframe that it is told to stop at, or to the end, and returns the checksum there. */
    long run(BooleanSupplier stopAtKeyframe) throws ReplayException, DivergedException {
        try (RowCursor cursor = replay.rowsAfter(start)) {
            for (Step step = cursor.step(); step != Step.FINISHED; step = cursor.step()) {
                if (step == Step.ROW) {
                    apply(cursor.row(), cursor.hostsIfOther());
                } else if (!disputed.contains(cursor.keyframe())) {
                    reach(cursor.keyframe());
                    if (stopAtKeyframe.getAsBoolean()) {
                        return simulation.checksum();
                    }
                }
            }
            EndRecord end = cursor.end();
            if (end != null && !Digest.of(end).matches(simulation)) {
                throw diverged(end.tick(), "the final checksum differs from the recorded one");
            }
            return simulation.checksum();
        }
    }

    private void apply(Row row, @Nullable Digest hostsIfOther) throws DivergedException {
        try {
            simulation.apply(row);
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw DivergedException.gameThrew(row.tick(), lastAgreedTick, e);
        }
        if (hostsIfOther != null) {
            takeSide(row, hostsIfOther);
        } else if (!simulation.agreesWith(row)) {
            throw diverged(
                    row.tick(),
                    row.checksum() == simulation.checksum()
                            ? "the state matches again, but the chain shows that it differed"
                            : "the checksum differs from the recorded one");
        }
        if (row.hasChecksum()) {
            agreeAt(row.tick());
        }
    }

    private void takeSide(Row row, Digest hosts) throws DivergedException {
        sidesWithRecorder = simulation.agreesWith(row);
        if (!sidesWithRecorder && !hosts.matches(simulation)) {
            throw diverged(row.tick(), "its peer was out of step with the host, and this build agrees with neither");
        }
        RecordedDesync last = summary.desyncs().get(summary.desyncs().size() - 1);
        if (last.healedTick().isEmpty() && row.tick() >= last.tick() && lastAgreedTick >= last.lastAgreedTick()) {
            throw diverged(
                    row.tick(),
                    "its peer went out of step with the host and was not healed; this build agrees with "
                            + (sidesWithRecorder ? "that peer" : "the host"));
        }
    }

    private void reach(Keyframe keyframe) throws ReplayException, DivergedException {
        if (keyframe.type() == Keyframe.Type.HEAL && sidesWithRecorder) {
            simulation.restore(replay.readChecked(keyframe, stored));
        }
        compare(keyframe, "the state differs from the recorded keyframe");
    }

    private void compare(Keyframe keyframe, String what) throws ReplayException, DivergedException {
        Snapshot recorded = replay.readChecked(keyframe, stored);
        if (!Digest.of(keyframe).matches(simulation)) {
            Optional<Difference> first = recorded.diff(simulation.state()).findFirst();
            String detail = first.map(found -> "recorded vs here, " + found).orElse("in its chain alone");
            throw diverged(keyframe.tick(), what + " (" + detail + ")");
        }
        agreeAt(keyframe.tick());
    }

    private void agreeAt(int tick) {
        if (tick > lastAgreedTick) {
            earlierAgreedTick = lastAgreedTick;
            lastAgreedTick = tick;
        }
    }

    // A joiner's keyframe can differ at the very tick whose checksum, the host's, agreed.
    private DivergedException diverged(int tick, String finding) {
        return new DivergedException(tick, tick > lastAgreedTick ? lastAgreedTick : earlierAgreedTick, finding, null);
    }

    /** Ends a run at the first disagreement. The message says what was seen, as part of a sentence. */
    static final class DivergedException extends Exception {
        private static final long serialVersionUID = 1L;

        private final int tick;
        private final int lastAgreedTick;

        private DivergedException(int tick, int lastAgreedTick, String finding, @Nullable Throwable thrown) {
            super(finding, thrown);
            this.tick = tick;
            this.lastAgreedTick = lastAgreedTick;
        }

        static DivergedException gameThrew(int tick, int lastAgreedTick, Throwable thrown) {
            return new DivergedException(tick, lastAgreedTick, "the game's code threw " + thrown, thrown);
        }

        Divergence divergence() {
            return new Divergence(tick, lastAgreedTick, Optional.ofNullable(getCause()));
        }
    }
}
