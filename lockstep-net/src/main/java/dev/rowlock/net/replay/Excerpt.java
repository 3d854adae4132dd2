package dev.rowlock.net.replay;

import dev.rowlock.net.replay.RowCursor.Step;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.StateData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * A new replay file made of part of another, whose header it keeps. A saved state is the smallest such part: one
 * keyframe and no rows.
 */
public final class Excerpt {
    private final Replay source;
    private final FileDestination destination;

    private Excerpt(Replay source, FileDestination destination) {
        this.source = source;
        this.destination = destination;
    }

    /**
     * Prepares to write a file, and leaves it alone for now.
     *
     * @throws ReplayException if it is the source, cannot be written, or exists and is not to be replaced
     */
    public static Excerpt of(Replay source, Path file, boolean replace) throws ReplayException {
        FileDestination.requireOtherThan(source, file);
        return new Excerpt(source, FileDestination.tryOut(file, replace));
    }

    /** Saves the state of one of the source's keyframes, which needs no game. */
    public void saveState(Keyframe keyframe) throws ReplayException {
        saveState(keyframe.tick(), source.state(keyframe), Digest.of(keyframe));
    }

    /** Saves the state at which a playhead on the source stands. */
    public void saveState(Playhead<?> playhead) throws ReplayException {
        StateData state = playhead.simulation().state();
        saveState(playhead.tick(), state, Digest.of(state));
    }

    /**
     * Writes the rows after one tick through another, with their checksums, traces and keyframes. An end moves
     * outwards if it lies within a desync, or where this build does not reproduce the recording, so the excerpt
     * verifies as that stretch of the source does.
     *
     * @param playhead on the source; it is moved
     * @return the ticks that were written
     * @throws IllegalArgumentException unless the source has both ticks, in that order
     */
    public Span trim(Playhead<?> playhead, int fromTick, int toTick) throws ReplayException {
        Summary summary = source.summary();
        Span span = new Span(fromTick, toTick).withinRecordedStates(playhead, summary);
        boolean hasFinalState = playhead.reproduces(span.toTick());
        playhead.seek(span.fromTick());
        Map<Integer, String> pilots = pilotsAt(span.fromTick());
        try (ReplayWriter writer = begin(pilots)) {
            writer.writeKeyframe(
                    beginningAt(span.fromTick()),
                    span.fromTick(),
                    playhead.simulation().state());
            copyThrough(span.toTick(), playhead, writer);
            if (hasFinalState) {
                StateData state = playhead.simulation().state();
                String reason =
                        span.toTick() == summary.ticks() ? summary.ended().orElse("trimmed") : "trimmed";
                writer.writeKeyframe(Keyframe.Type.FINAL, span.toTick(), state);
                writer.writeEnd(span.toTick(), state.checksum(), state.chain(), reason);
            }
            writer.flushRows();
        } catch (IOException e) {
            throw ReplayException.unwritable(destination.file(), e);
        }
        return span;
    }

    private void saveState(int tick, StateData state, Digest digest) throws ReplayException {
        Keyframe.Type type = beginningAt(tick);
        try (ReplayWriter writer = begin(pilotsAt(tick))) {
            writer.writeKeyframe(type, tick, state, digest);
            writer.writeEnd(tick, digest.checksum(), digest.chain(), "saved");
        } catch (IOException e) {
            throw ReplayException.unwritable(destination.file(), e);
        }
    }

    private ReplayWriter begin(Map<Integer, String> pilots) throws IOException {
        ReplayHeader header = source.header().forExcerpt(pilots);
        return ReplayWriter.begin(destination, 0, header, source.content().toArray());
    }

    private Keyframe.Type beginningAt(int tick) throws ReplayException {
        boolean isSeeded = tick == 0 && source.timeline().keyframeFor(0).type() == Keyframe.Type.START;
        return isSeeded ? Keyframe.Type.START : Keyframe.Type.JOIN;
    }

    private Map<Integer, String> pilotsAt(int tick) throws ReplayException {
        var tally = new PilotTally(source.header());
        try (RowCursor rows = source.rows()) {
            while (rows.tick() < tick && rows.next()) {
                tally.add(rows.row());
            }
        }
        return tally.seatedNames();
    }

    private void copyThrough(int toTick, Playhead<?> playhead, ReplayWriter writer)
            throws ReplayException, IOException {
        var encoder = new EntryEncoder(source.header().schema());
        Keyframe last = playhead.timeline().keyframeFor(toTick);
        RowCursor cursor = playhead.cursor();
        while (cursor.tick() < toTick || cursor.keyframe().position() < last.position()) {
            if (playhead.step() == Step.ROW) {
                copyRow(cursor, encoder, writer);
            } else if (cursor.keyframe().type() != Keyframe.Type.FINAL) {
                writer.writeKeyframe(
                        cursor.keyframe().type(),
                        cursor.tick(),
                        playhead.simulation().state());
                encoder.restart();
            }
        }
    }

    private void copyRow(RowCursor cursor, EntryEncoder encoder, ReplayWriter writer) throws IOException {
        Trace trace = cursor.trace().orElse(null);
        for (int step = Trace.BEFORE_ROW;
                trace != null && step < source.header().stepNames().size();
                step++) {
            int current = step;
            add(encoder.step(step, column -> trace.hash(current, column)), writer);
        }
        Row row = cursor.row();
        Digest own = Digest.of(row);
        Digest hosts = cursor.hostsIfOther();
        if (hosts != null) {
            add(encoder.ownChecksum(own.checksum(), own.chain()), writer);
            row.setChecksum(hosts.checksum(), hosts.chain());
        }
        add(encoder.row(row), writer);
        if (hosts != null) {
            row.setChecksum(own.checksum(), own.chain());
        }
    }

    private static void add(ByteWriter entry, ReplayWriter writer) throws IOException {
        if (entry.length() > 0) {
            writer.addEntry(entry.buffer(), 0, entry.length());
        }
    }

    /**
     * A stretch of a replay.
     *
     * @param fromTick whose state it begins with
     * @param toTick whose state it ends with
     */
    public record Span(int fromTick, int toTick) {
        /** Checks the order. */
        public Span {
            if (fromTick > toTick) {
                throw new IllegalArgumentException("Tick " + fromTick + " comes after tick " + toTick + ".");
            }
        }

        /** Widens this until both ends are states that the recording peer is known to have had, outside any desync. */
        private Span withinRecordedStates(Playhead<?> playhead, Summary summary) throws ReplayException {
            Timeline timeline = playhead.timeline();
            int from = playhead.reproduces(fromTick)
                    ? fromTick
                    : timeline.keyframeFor(fromTick).tick();
            int to = playhead.reproduces(toTick)
                    ? toTick
                    : timeline.keyframeAfter(toTick).map(Keyframe::tick).orElse(timeline.lastTick());
            for (RecordedDesync desync : summary.desyncs()) {
                int healedTick = desync.healedTick().orElse(Integer.MAX_VALUE);
                if (from > desync.lastAgreedTick() && from < healedTick) {
                    from = desync.lastAgreedTick();
                }
                if (to > desync.lastAgreedTick() && to < healedTick) {
                    to = Math.min(healedTick, timeline.lastTick());
                }
            }
            var wider = new Span(from, to);
            return wider.equals(this) ? this : wider.withinRecordedStates(playhead, summary);
        }
    }
}
