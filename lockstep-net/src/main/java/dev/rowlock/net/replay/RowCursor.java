package dev.rowlock.net.replay;

import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.MarkDecoder;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.input.Row;
import java.util.Optional;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/** Streams a replay's rows in order, with one block in memory. It belongs to one thread. */
public final class RowCursor implements AutoCloseable {
    private final ReplayFile file;
    private final BlockReader blocks;
    private final EntryDecoder entries;
    private final ByteReader unread = new ByteReader();

    private Keyframe keyframe;
    private @Nullable EndRecord end;
    private int tick;
    private int entriesInBlock;
    private boolean exhausted;

    /** A cursor that stands on the keyframe at a position. */
    RowCursor(ReplayFile file, ReplayHeader header, long position) throws ReplayException {
        this.file = file;
        entries = new EntryDecoder(header);
        blocks = new BlockReader(file, position);
        keyframe = markOf(blocks.require(BlockKind.KEYFRAME, "keyframe"));
        tick = keyframe.tick();
    }

    /**
     * Moves to the next row, or returns false after the last. In a file that was cut short, that is the
     * last row of the last whole block.
     *
     * @throws ReplayException on reaching damage; every row before it was sound
     */
    public boolean next() throws ReplayException {
        Step step = step();
        while (step == Step.KEYFRAME) {
            step = step();
        }
        return step == Step.ROW;
    }

    /** The current row, which {@link #next} overwrites. Any checksum on it is the recording peer's own. */
    public Row row() {
        return entries.row;
    }

    /** The hashes within the current row, if the replay {@link ReplayHeader#isTraced is traced}. */
    public Optional<Trace> trace() {
        return Optional.ofNullable(entries.trace);
    }

    @Override
    public void close() {
        blocks.close();
    }

    /** Moves to the next row or keyframe. */
    Step step() throws ReplayException {
        Step step = readEntry();
        while (step == Step.NOTE) {
            step = readEntry();
        }
        return step;
    }

    /** The host's values for the current row, if they were not the recording peer's. */
    @Nullable
    Digest hostsIfOther() {
        return entries.hostsIfOther();
    }

    /** The last keyframe reached. */
    Keyframe keyframe() {
        return keyframe;
    }

    /** Once finished: the end record, or null if the file was cut short. */
    @Nullable
    EndRecord end() {
        return end;
    }

    int tick() {
        return tick;
    }

    /** The current block, for its extent and for reporting damage in it. */
    BlockReader block() {
        return blocks;
    }

    private Step readEntry() throws ReplayException {
        if (unread.remaining() > 0) {
            return readRowOrNote();
        }
        if (exhausted || !blocks.next()) {
            exhausted = true;
            return Step.FINISHED;
        }
        if (keyframe.type() == Keyframe.Type.FINAL && blocks.kind() != BlockKind.END) {
            throw blocks.damaged("more play after the final keyframe");
        }
        return switch (blocks.kind()) {
            case ROWS -> readRowBlock();
            case KEYFRAME -> readKeyframe();
            case END -> readEnd();
            case EVIDENCE -> throw blocks.damaged("a desync bundle's block");
            case HEADER, NULL_VAL -> throw blocks.damaged("a second header");
        };
    }

    private Step readRowBlock() throws ReplayException {
        DirectBuffer rows = blocks.inflate();
        unread.wrap(rows, 0, rows.capacity());
        entriesInBlock = 0;
        return readRowOrNote();
    }

    private Step readRowOrNote() throws ReplayException {
        if (++entriesInBlock > Format.MAX_ROWS_PER_BLOCK) {
            throw blocks.damaged("a block of more than " + Format.MAX_ROWS_PER_BLOCK + " rows");
        }
        try {
            if (!entries.read(unread)) {
                return Step.NOTE;
            }
        } catch (MalformedException e) {
            throw blocks.damaged(String.valueOf(e.getMessage()));
        }
        Row row = row();
        requireTick("a row", row.tick(), row.isTick() ? tick + 1 : tick);
        tick = row.tick();
        return Step.ROW;
    }

    private Step readKeyframe() throws ReplayException {
        keyframe = markOf(blocks);
        if (keyframe.type().beginsRecording()) {
            throw blocks.damaged("a second beginning");
        }
        requireTick("a keyframe", keyframe.tick(), tick);
        entries.restart();
        return Step.KEYFRAME;
    }

    private Step readEnd() throws ReplayException {
        EndRecord found = blocks.decode(EndRecord::decode);
        requireTick("an end", found.tick(), tick);
        long bytesLeft = file.size - blocks.end();
        if (bytesLeft > Format.TRAILER_BYTES) {
            throw file.damagedAt(blocks.end(), "more than a trailer after the end");
        }
        if (bytesLeft == Format.TRAILER_BYTES) {
            if (file.readTrailer().orElse(-1) != blocks.start()) {
                throw file.damagedAt(blocks.end(), "a trailer that fails its check");
            }
            end = found;
        }
        exhausted = true;
        return Step.FINISHED;
    }

    private void requireTick(String what, int found, int expected) throws ReplayException {
        if (found != expected) {
            throw blocks.damaged(what + " for tick " + found + " at tick " + expected);
        }
    }

    private static Keyframe markOf(BlockReader block) throws ReplayException {
        return block.decodeFirst(
                MarkDecoder.ENCODED_LENGTH, bytes -> Keyframe.decode(new MarkDecoder().wrap(bytes, 0), block.start()));
    }

    enum Step {
        NOTE,
        ROW,
        KEYFRAME,
        FINISHED
    }
}
