package dev.rowlock.net.replay;

import dev.rowlock.net.replay.RowCursor.Step;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Snapshot;
import java.util.List;

/**
 * One simulation that can stand anywhere in a replay. It takes the recorded state at every keyframe, heals
 * included, so playing and seeking arrive at the same place. It belongs to one thread, and leaves the replay open.
 *
 * <pre>{@code
 * try (Replay replay = Replay.open(file); Playhead<?> playhead = Playhead.open(replay, games)) {
 *     playhead.seek(5_000);
 *     while (playhead.next()) { ... playhead.simulation().events() ... }
 * }
 * }</pre>
 *
 * @param <W> the game's world
 */
public final class Playhead<W> implements AutoCloseable {
    private final Replay replay;
    private final Timeline timeline;
    private final Simulation<W> simulation;
    private final Snapshot stored;
    private RowCursor cursor;
    private boolean isOnKeyframe = true;

    private Playhead(Replay replay, Simulation<W> simulation) throws ReplayException {
        this.replay = replay;
        this.simulation = simulation;
        stored = new Snapshot(simulation.state().schema());
        timeline = replay.timeline();
        cursor = restore(timeline.keyframes().get(0));
    }

    /**
     * A playhead on a replay's first keyframe, under the first of the games that has its game's id.
     *
     * @throws ReplayException also if that game is absent or has other rules
     */
    public static Playhead<?> open(Replay replay, List<? extends Game<?>> games) throws ReplayException {
        return open(replay, SameRules.gameFor(replay, games));
    }

    /**
     * A playhead on a replay's first keyframe.
     *
     * @throws ReplayException also if the game has other rules
     */
    public static <W> Playhead<W> open(Replay replay, Game<W> game) throws ReplayException {
        return new Playhead<>(replay, SameRules.simulation(replay, game, replay.setup()));
    }

    /** Where the playhead can go. */
    public Timeline timeline() {
        return timeline;
    }

    /** Always the same instance, to read between moves. */
    public Simulation<W> simulation() {
        return simulation;
    }

    /** The tick by the replay's rows. After a desync, the state's own count may differ. */
    public int tick() {
        return cursor.tick();
    }

    /** The row that {@link #next} last applied. */
    public Row row() {
        return cursor.row();
    }

    /** Whether that row's checksum, the recording peer's own, was not the host's. */
    public boolean hostDisagreed() {
        return cursor.hostsIfOther() != null;
    }

    /**
     * Stands at a tick: on its last keyframe if it has any, or else just after its tick row. That costs at most
     * the rows since the keyframe before, and less when moving forwards.
     *
     * @throws IllegalArgumentException unless the timeline {@link Timeline#contains} the tick
     */
    public void seek(int tick) throws ReplayException {
        Keyframe nearest = timeline.keyframeFor(tick);
        boolean isPast = tick() > tick || (tick() == tick && !isOnKeyframe && !row().isTick());
        if (isPast || nearest.position() > cursor.keyframe().position()) {
            RowCursor moved = restore(nearest);
            cursor.close();
            cursor = moved;
            isOnKeyframe = true;
        }
        while (tick() < tick) {
            if (!next()) {
                throw cursor.block().damaged("rows that end before the index says");
            }
        }
    }

    /** Applies the next row, which may be a hold row, or returns false after the last. */
    public boolean next() throws ReplayException {
        Step step = step();
        while (step == Step.KEYFRAME) {
            step = step();
        }
        return step == Step.ROW;
    }

    /**
     * Whether this build's state at a tick is the one that the recording peer had, as far as the next recorded
     * value shows. It leaves the playhead at that tick or a little later.
     */
    public boolean reproduces(int tick) throws ReplayException {
        seek(tick);
        if (isOnKeyframe) {
            return true;
        }
        while (!row().hasChecksum()) {
            Step step = cursor.step();
            if (step == Step.FINISHED) {
                EndRecord end = cursor.end();
                return end == null || Digest.of(end).matches(simulation);
            }
            boolean matchesKeyframe = Digest.of(cursor.keyframe()).matches(simulation);
            follow(step);
            if (step == Step.KEYFRAME) {
                return matchesKeyframe;
            }
        }
        return simulation.agreesWith(row());
    }

    @Override
    public void close() {
        cursor.close();
    }

    /** Moves on by one row or keyframe. */
    Step step() throws ReplayException {
        Step step = cursor.step();
        follow(step);
        return step;
    }

    RowCursor cursor() {
        return cursor;
    }

    private void follow(Step step) throws ReplayException {
        if (step == Step.ROW) {
            simulation.apply(row());
            isOnKeyframe = false;
        } else if (step == Step.KEYFRAME) {
            if (!Digest.of(cursor.keyframe()).matches(simulation)) {
                simulation.restore(replay.readChecked(cursor.keyframe(), stored));
            }
            isOnKeyframe = true;
        }
    }

    private RowCursor restore(Keyframe keyframe) throws ReplayException {
        simulation.restore(replay.readChecked(keyframe, stored));
        return replay.rowsAfter(keyframe);
    }
}
