package dev.rowlock.net.replay;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.MarkDecoder;
import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import dev.rowlock.sim.state.Snapshot;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;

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
        var file = new ReplayFile(path, FileKind.REPLAY);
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
        return setup(stored -> Content.fromBytes(stored.toArray()));
    }

    /** Reads the whole file, checking every CRC and the order of every block and row. */
    public Summary summary() throws ReplayException {
        try (RowCursor cursor = rows()) {
            return new Scan(header(), cursor).run(file.size);
        }
    }

    /** The ticks and keyframes that there are. It reads only the index, unless the file was cut short and has none. */
    public Timeline timeline() throws ReplayException {
        OptionalLong endPosition = file.readTrailer();
        if (endPosition.isEmpty()) {
            Summary summary = summary();
            return new Timeline(summary.keyframes(), summary.ticks(), false);
        }
        try (var blocks = new BlockReader(file, endPosition.getAsLong())) {
            EndRecord end = blocks.require(BlockKind.END, "index").decode(EndRecord::decode);
            if (end.index().isEmpty() || end.index().get(0).position() != firstKeyframePosition) {
                throw blocks.damaged(EndRecord.FALSE_INDEX);
            }
            return new Timeline(end.index(), end.tick(), true);
        }
    }

    /** The stored states, in order, as the {@link #timeline} has them. */
    public List<Keyframe> keyframes() throws ReplayException {
        return timeline().keyframes();
    }

    /** A new snapshot of one of this replay's keyframes, to print, compare or restore. */
    public Snapshot state(Keyframe keyframe) throws ReplayException {
        return read(keyframe, () -> new Snapshot(header().schema()));
    }

    /** A cursor before the first row. */
    public RowCursor rows() throws ReplayException {
        return new RowCursor(file, header(), firstKeyframePosition);
    }

    /** A cursor before the first row that follows one of this replay's keyframes. */
    public RowCursor rowsAfter(Keyframe keyframe) throws ReplayException {
        var cursor = new RowCursor(file, header(), keyframe.position());
        if (!cursor.keyframe().equals(keyframe)) {
            cursor.close();
            throw file.damagedAt(keyframe.position(), EndRecord.FALSE_INDEX);
        }
        return cursor;
    }

    /** Closes the file. Cursors cannot read after this. */
    @Override
    public void close() {
        file.close();
    }

    Path path() {
        return file.path;
    }

    Bytes content() {
        return opening.content();
    }

    Setup setup(Function<Bytes, Content> parser) throws ReplayException {
        try {
            return new Setup(header().seed(), header().options(), parser.apply(content()));
        } catch (ContentException e) {
            throw file.damagedAt(Format.PREAMBLE_BYTES, "content that does not parse");
        }
    }

    /** Reads a keyframe into a snapshot, with checks that hold only under the recorder's rules and way of hashing. */
    Snapshot readChecked(Keyframe keyframe, Snapshot into) throws ReplayException {
        if (!into.schema().equals(header().schema())
                || !Digest.of(read(keyframe, () -> into)).equals(Digest.of(keyframe))) {
            throw file.damagedAt(keyframe.position(), "a keyframe that is not the state that it claims to be");
        }
        return into;
    }

    /** Says that the file cannot be played here. The obstacle is part of a sentence. */
    ReplayException otherRules(String obstacle) {
        return new ReplayException(
                ReplayException.Kind.OTHER_RULES,
                file.path + " was recorded under " + header().rules() + ", but " + obstacle
                        + "; use the build of the game that recorded it.");
    }

    private Snapshot read(Keyframe keyframe, Supplier<Snapshot> room) throws ReplayException {
        try (var blocks = new BlockReader(file, keyframe.position())) {
            blocks.require(BlockKind.KEYFRAME, "keyframe");
            int offset = MarkDecoder.ENCODED_LENGTH;
            if (blocks.rawBytes() > offset + header().schema().maxBytes()) {
                throw blocks.damaged("a keyframe larger than the game's state can be");
            }
            return blocks.decode(bytes -> {
                if (!Keyframe.decode(new MarkDecoder().wrap(bytes, 0), keyframe.position())
                        .equals(keyframe)) {
                    throw new MalformedException(EndRecord.FALSE_INDEX);
                }
                Snapshot state = room.get();
                state.readFrom(ByteBuffer.wrap(bytes.byteArray(), offset, bytes.capacity() - offset));
                return state;
            });
        }
    }
}
