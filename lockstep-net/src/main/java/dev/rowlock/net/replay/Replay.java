package dev.rowlock.net.replay;

import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.MarkDecoder;
import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.state.Snapshot;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.agrona.DirectBuffer;

/**
 * An open replay file. Reading needs no game, and streams from the disk. Several threads may read at
 * once. Each method checks what it reads, and throws a {@link ReplayException} on reaching damage.
 *
 * <pre>{@code
 * try (Replay replay = Replay.open(file); RowCursor rows = replay.rows()) {
 *     while (rows.next()) { ... rows.row() ... }
 * }
 * }</pre>
 */
public final class Replay implements AutoCloseable {
    private final ReplayFile file;
    private final HeaderCodec.Decoded opening;
    private final long firstKeyframePosition;

    private Replay(ReplayFile file) throws ReplayException {
        this.file = file;
        int version = file.readVersion();
        try (var blocks = new BlockReader(file, Format.PREAMBLE_BYTES)) {
            opening = blocks.require(BlockKind.HEADER, "header").decode(bytes -> HeaderCodec.decode(version, bytes));
            firstKeyframePosition = blocks.end();
        }
    }

    /** Opens a file, which may still be growing, and reads no more than its header. */
    public static Replay open(Path path) throws ReplayException {
        JvmFlags.require();
        var file = new ReplayFile(path);
        try {
            return new Replay(file);
        } catch (ReplayException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** The game, build and platform, and how the match was set up. */
    public ReplayHeader header() {
        return opening.header();
    }

    /** The seed, options and content from which a simulation would start. This parses the content. */
    public Setup setup() throws ReplayException {
        try {
            Content content = Content.fromBytes(opening.content().byteArray());
            return new Setup(header().seed(), header().options(), content);
        } catch (ContentException e) {
            throw file.damagedAt(Format.PREAMBLE_BYTES, "content that does not parse");
        }
    }

    /** Reads the whole file, checking every CRC and the order of every block and row. */
    public Summary summary() throws ReplayException {
        try (RowCursor cursor = rows()) {
            return new Scan(header(), cursor).run(file.size);
        }
    }

    /** The stored states, in order. It reads only the index, unless the file was cut short and has none. */
    public List<Keyframe> keyframes() throws ReplayException {
        OptionalLong endPosition = file.readTrailer();
        if (endPosition.isEmpty()) {
            return summary().keyframes();
        }
        try (var blocks = new BlockReader(file, endPosition.getAsLong())) {
            return blocks.require(BlockKind.END, "index")
                    .decode(EndRecord::decode)
                    .index();
        }
    }

    /** A new snapshot of one of this replay's keyframes, to print, compare or restore. */
    public Snapshot state(Keyframe keyframe) throws ReplayException {
        try (var blocks = new BlockReader(file, keyframe.position())) {
            blocks.require(BlockKind.KEYFRAME, "keyframe");
            if (blocks.rawBytes()
                    > MarkDecoder.ENCODED_LENGTH + header().schema().maxBytes()) {
                throw blocks.damaged("a keyframe larger than the game's state can be");
            }
            return blocks.decode(this::decodeState);
        }
    }

    /** A cursor before the first row. */
    public RowCursor rows() throws ReplayException {
        return new RowCursor(file, header(), firstKeyframePosition);
    }

    /** A cursor before the first row that follows one of this replay's keyframes. */
    public RowCursor rowsAfter(Keyframe keyframe) throws ReplayException {
        return new RowCursor(file, header(), keyframe.position());
    }

    /** Closes the file. Cursors cannot read after this. */
    @Override
    public void close() {
        file.close();
    }

    ReplayException damagedAt(Keyframe keyframe, String found) {
        return file.damagedAt(keyframe.position(), found);
    }

    private Snapshot decodeState(DirectBuffer block) {
        var state = new Snapshot(header().schema());
        int offset = MarkDecoder.ENCODED_LENGTH;
        state.readFrom(ByteBuffer.wrap(block.byteArray(), offset, block.capacity() - offset));
        return state;
    }
}
