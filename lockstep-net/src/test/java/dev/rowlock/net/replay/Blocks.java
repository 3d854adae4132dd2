package dev.rowlock.net.replay;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.rowlock.net.replay.sbe.BlockKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.agrona.concurrent.UnsafeBuffer;

/** Takes a replay apart, and puts one together with every CRC right. */
final class Blocks {
    private Blocks() {}

    static List<Block> read(Path path) throws ReplayException {
        var blocks = new ArrayList<Block>();
        try (var file = new ReplayFile(path, FileKind.REPLAY);
                var reader = new BlockReader(file, Format.PREAMBLE_BYTES)) {
            while (reader.next()) {
                byte[] raw = new byte[reader.rawBytes()];
                reader.inflate().getBytes(0, raw);
                blocks.add(new Block(reader.kind(), raw, (int) reader.start(), (int) reader.end()));
            }
        }
        return blocks;
    }

    /** Puts the right CRC after a preamble or a frame. */
    static void reseal(UnsafeBuffer bytes, int offset, int length) {
        bytes.putInt(offset + length, Format.crc(bytes.byteArray(), offset, length), LITTLE_ENDIAN);
    }

    static void write(Path path, List<Block> blocks) throws IOException {
        write(path, FileKind.REPLAY, blocks);
    }

    static void write(Path path, FileKind fileKind, List<Block> blocks) throws IOException {
        Files.deleteIfExists(path);
        try (var writer = new BlockWriter(Files.newOutputStream(path))) {
            writer.writePreamble(fileKind);
            for (Block block : blocks) {
                long position = writer.position();
                writer.write(block.kind(), block.raw(), block.raw().length);
                if (block.kind() == BlockKind.END) {
                    writer.writeTrailer(position);
                }
            }
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Tests change the bytes in place.
    record Block(BlockKind kind, byte[] raw, int start, int end) {}
}
