package dev.rowlock.net.replay;

import dev.rowlock.net.fuzz.Fuzzing;
import dev.rowlock.net.fuzz.Script;
import dev.rowlock.net.fuzz.Script.Step;
import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.MarkDecoder;
import dev.rowlock.net.replay.sbe.MarkEncoder;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.Snapshot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * Turns a script into a file whose every CRC is right. A step is a block, and its code the block's kind. With the
 * repair flag, a keyframe gets the checksum of its state, and an end block the index of the keyframes before it.
 */
final class Forger {
    static final Path FOLDER = Fuzzing.scratchFolder();

    private static final int REPAIR = 0x80;
    private static final List<BlockKind> KINDS =
            List.of(BlockKind.HEADER, BlockKind.KEYFRAME, BlockKind.ROWS, BlockKind.END, BlockKind.EVIDENCE);

    private final List<Keyframe> index = new ArrayList<>();
    private Schema schema = new Schema(List.of());

    private Forger() {}

    static byte[] scriptOf(Path file) throws ReplayException {
        var script = new Script();
        Blocks.read(file).forEach(block -> script.add(KINDS.indexOf(block.kind()) | REPAIR, block.raw()));
        return script.toBytes();
    }

    static Path forge(FileKind fileKind, byte[] script) throws IOException {
        var forger = new Forger();
        var bytes = new ByteArrayOutputStream();
        try (var writer = new BlockWriter(bytes)) {
            writer.writePreamble(fileKind);
            for (Step step : Script.parse(script)) {
                BlockKind kind = KINDS.get(step.code() % REPAIR % KINDS.size());
                long position = writer.position();
                byte[] raw = step.has(REPAIR) ? forger.repair(kind, step.body(), position) : step.body();
                writer.write(kind, raw, raw.length);
                if (kind == BlockKind.END) {
                    writer.writeTrailer(position);
                }
            }
        }
        Path file = FOLDER.resolve("forged");
        Files.deleteIfExists(file);
        return Files.write(file, bytes.toByteArray());
    }

    private byte[] repair(BlockKind kind, byte[] raw, long position) {
        var buffer = new UnsafeBuffer(raw);
        try {
            if (kind == BlockKind.HEADER) {
                schema = HeaderCodec.decode(Format.VERSION, buffer).header().schema();
            } else if (kind == BlockKind.KEYFRAME) {
                var state = new Snapshot(schema);
                state.readFrom(ByteBuffer.wrap(raw).position(MarkDecoder.ENCODED_LENGTH));
                new MarkEncoder().wrap(buffer, 0).checksum(state.checksum()).chain(state.chain());
                index.add(Keyframe.decode(new MarkDecoder().wrap(buffer, 0), position));
            } else if (kind == BlockKind.END) {
                EndRecord end = EndRecord.decode(buffer);
                DirectBuffer repaired =
                        new EndRecord(end.tick(), end.checksum(), end.chain(), end.reason(), index).encode();
                return Fields.copy(repaired, 0, repaired.capacity());
            }
            return raw;
        } catch (RuntimeException beyondRepair) {
            return raw;
        }
    }
}
