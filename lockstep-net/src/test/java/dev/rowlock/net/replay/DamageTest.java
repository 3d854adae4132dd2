package dev.rowlock.net.replay;

import static dev.rowlock.net.replay.Blocks.reseal;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.net.QuickSlice;
import dev.rowlock.net.replay.Blocks.Block;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.net.replay.sbe.BlockKind;
import dev.rowlock.net.replay.sbe.FrameEncoder;
import dev.rowlock.net.replay.sbe.MarkDecoder;
import dev.rowlock.net.replay.sbe.PreambleEncoder;
import dev.rowlock.net.wire.Fields;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamageTest {
    private static final int TICKS = 320;
    private static final int BYTE_STEP = QuickSlice.of(1, 5);

    private final Verifier verifier = Verifier.cold(List.of(Drift.SOUND), 1);
    private Path file;
    private byte[] whole;
    private List<Block> blocks;

    @BeforeEach
    void recordAMatch(@TempDir Path folder) throws IOException, ReplayException {
        file = folder.resolve("match.replay");
        Voyage.record(file, Drift.SOUND, TICKS);
        whole = Files.readAllBytes(file);
        blocks = Blocks.read(file);
        assertEquals(Status.OK, verifier.verify(file).status());
    }

    @Test
    void aFileCutAtAnyByteReadsUpToItsLastWholeBlock() throws IOException, ReplayException {
        // The blocks are a header, then keyframes with the rows to ticks 150, 300 and 320 between them.
        int[] ticksAfterBlock = {0, 0, 150, 150, 300, 300, TICKS, TICKS, TICKS};
        assertEquals(ticksAfterBlock.length, blocks.size());
        for (int length = 0; length < whole.length; length += BYTE_STEP) {
            int cut = length;
            int wholeBlocks =
                    (int) blocks.stream().filter(block -> block.end() <= cut).count();
            Verdict verdict = verify(Arrays.copyOf(whole, cut));
            assertEquals(wholeBlocks < 2 ? Status.UNREADABLE : Status.INCOMPLETE, verdict.status(), "cut at " + cut);
            if (wholeBlocks >= 2) {
                assertEquals(ticksAfterBlock[wholeBlocks - 1], verdict.ticks(), "cut at " + cut);
                try (Replay replay = Replay.open(file)) {
                    assertEquals(wholeBlocks / 2, replay.keyframes().size(), "cut at " + cut);
                }
            }
        }
    }

    @Test
    void aChangeToAnyByteIsReportedAsDamage() throws IOException {
        for (int position = 0; position < whole.length; position += BYTE_STEP) {
            byte[] changed = whole.clone();
            changed[position] ^= (byte) (1 << position % Byte.SIZE);
            assertEquals(Status.UNREADABLE, verify(changed).status(), "byte " + position);
        }
    }

    @Test
    void theMessageSaysWhereTheDamagedBlockStarts() throws IOException {
        whole[blocks.get(4).end() - 10]++;
        assertEquals(
                file + " is damaged at byte " + blocks.get(4).start()
                        + " (a block that fails its CRC); get another copy of it.",
                verify(whole).message());
    }

    @Test
    void appendedBytesAreDamage() throws IOException {
        for (int extra = 1; extra < 40; extra++) {
            assertEquals(
                    Status.UNREADABLE,
                    verify(Arrays.copyOf(whole, whole.length + extra)).status());
        }
        assertEquals(Status.UNREADABLE, verify(join(List.of(whole, whole))).status());
    }

    @Test
    void droppedRepeatedAndSwappedBlocksAreDamage() throws IOException {
        for (int i = 1; i <= blocks.size(); i++) {
            List<byte[]> dropped = pieces(whole, blocks);
            dropped.remove(i);
            // Without its end block the file looks cut, as a trailer is shorter than a frame.
            Status expected = i == blocks.size() ? Status.INCOMPLETE : Status.UNREADABLE;
            assertEquals(expected, verify(join(dropped)).status(), "dropped " + i);

            List<byte[]> repeated = pieces(whole, blocks);
            repeated.add(i, repeated.get(i));
            assertEquals(Status.UNREADABLE, verify(join(repeated)).status(), "repeated " + i);

            for (int other = i + 1; other <= blocks.size(); other++) {
                List<byte[]> swapped = pieces(whole, blocks);
                Collections.swap(swapped, i, other);
                assertEquals(Status.UNREADABLE, verify(join(swapped)).status(), "swapped " + i + " and " + other);
            }
        }
    }

    @Test
    void theEndOfAnotherMatchSplicedOnIsDamageAndNotADesync() throws IOException, ReplayException {
        Voyage.record(file, Drift.onTick(10, boats -> boats.x[0]++), TICKS);
        List<byte[]> other = pieces(Files.readAllBytes(file), Blocks.read(file));
        var spliced = new ArrayList<>(pieces(whole, blocks).subList(0, 5));
        spliced.addAll(other.subList(5, 8));
        assertEquals(Status.UNREADABLE, verify(join(spliced)).status());
    }

    @Test
    void aLaterFormatIsNamed() throws IOException {
        var bytes = new UnsafeBuffer(whole);
        new PreambleEncoder().wrap(bytes, 0).formatVersion(2);
        reseal(bytes, 0, PreambleEncoder.ENCODED_LENGTH);
        Files.write(file, whole);
        ReplayException refusal = assertThrows(ReplayException.class, () -> Replay.open(file));
        assertEquals(ReplayException.Kind.NEWER_FORMAT, refusal.kind());
        assertTrue(refusal.getMessage().contains("format 2"));
    }

    @Test
    void aSizePastTheLimitIsRefusedFromTheFrameAlone() throws IOException {
        for (Block block : blocks) {
            var bytes = new UnsafeBuffer(Arrays.copyOf(whole, block.start() + Format.FRAME_BYTES));
            new FrameEncoder().wrap(bytes, block.start()).rawBytes(Integer.MAX_VALUE);
            reseal(bytes, block.start(), FrameEncoder.ENCODED_LENGTH);
            assertTrue(verify(bytes.byteArray()).message().contains("the limit is"));
        }
    }

    @Test
    void aBlockThatInflatesPastItsStatedSizeIsRefused() throws IOException, ReplayException {
        Blocks.write(file, List.of(new Block(BlockKind.HEADER, new byte[Format.MAX_RECORD_BYTES], 0, 0)));
        Block bomb = Blocks.read(file).get(0);
        var bytes = new UnsafeBuffer(Files.readAllBytes(file));
        new FrameEncoder().wrap(bytes, bomb.start()).rawBytes(10_000);
        reseal(bytes, bomb.start(), FrameEncoder.ENCODED_LENGTH);
        int storedBytes = bomb.end() - bomb.start() - Format.FRAME_BYTES - Format.CRC_BYTES;
        byte[] fromLastCrc = Arrays.copyOfRange(bytes.byteArray(), bomb.start() - Format.CRC_BYTES, bomb.end());
        bytes.putInt(bomb.end() - Format.CRC_BYTES, Format.blockCrc(fromLastCrc, storedBytes), LITTLE_ENDIAN);
        assertTrue(verify(bytes.byteArray()).message().contains("another size than its frame says"));
    }

    @Test
    void aFloodOfEmptyRowsIsRefusedInItsFirstBlock() throws IOException {
        var flood = new Block(BlockKind.ROWS, new byte[Format.MAX_ROW_BLOCK_BYTES], 0, 0);
        Blocks.write(file, List.of(blocks.get(0), blocks.get(1), blocks.get(2), flood));
        assertTrue(verifier.verify(file).message().contains("more than 1024 rows"));
    }

    @Test
    void aKeyframeLargerThanTheStateCanBeIsRefusedUninflated() throws IOException {
        byte[] huge = Arrays.copyOf(blocks.get(1).raw(), 8 << 20);
        Blocks.write(file, List.of(blocks.get(0), new Block(BlockKind.KEYFRAME, huge, 0, 0)));
        assertTrue(verifier.verify(file).message().contains("larger than the game's state can be"));
    }

    @Test
    void aStoredStateThatIsNotWhatItsMarkSaysIsDamage() throws IOException {
        blocks.get(3).raw()[MarkDecoder.ENCODED_LENGTH]++;
        Blocks.write(file, blocks.subList(0, 5));
        assertEquals(Status.UNREADABLE, verifier.verify(file).status());
    }

    @Test
    void anIndexThatDisagreesWithTheKeyframesIsDamage() throws IOException {
        EndRecord end = EndRecord.decode(new UnsafeBuffer(blocks.get(8).raw()));
        var bytes = new EndRecord(end.tick(), end.checksum(), end.chain(), end.reason(), List.of()).encode();
        blocks.set(8, new Block(BlockKind.END, Arrays.copyOf(bytes.byteArray(), bytes.capacity()), 0, 0));
        Blocks.write(file, blocks);
        assertTrue(verifier.verify(file).message().contains("an index that does not match"));
    }

    @Test
    void anIndexOutOfOrderOrWithAFalseMarkIsDamageWithoutAScan() throws IOException, ReplayException {
        EndRecord end = EndRecord.decode(new UnsafeBuffer(blocks.get(8).raw()));
        Keyframe real = end.index().get(1);
        for (int tick : new int[] {real.tick() + 1, 301, TICKS + 1}) {
            var index = new ArrayList<>(end.index());
            index.set(1, new Keyframe(real.type(), tick, real.checksum(), real.chain(), real.position()));
            var bytes = new EndRecord(end.tick(), end.checksum(), end.chain(), end.reason(), index).encode();
            blocks.set(8, new Block(BlockKind.END, Fields.copy(bytes, 0, bytes.capacity()), 0, 0));
            Blocks.write(file, blocks);

            try (Replay replay = Replay.open(file)) {
                var refusal = assertThrows(
                        ReplayException.class,
                        () -> replay.state(replay.keyframes().get(1)));
                assertTrue(refusal.getMessage().contains("an index that does not match"), refusal.getMessage());
                assertThrows(
                        ReplayException.class,
                        () -> replay.rowsAfter(replay.keyframes().get(1)));
            }
        }
    }

    @Test
    void aFieldThatALaterReleaseAppendsToARecordIsPassedOver() throws IOException {
        List<Block> longer = blocks.stream()
                .map(block -> block.kind() == BlockKind.END
                        ? new Block(block.kind(), Arrays.copyOf(block.raw(), block.raw().length + 9), 0, 0)
                        : block)
                .toList();
        Blocks.write(file, longer);
        assertEquals(Status.OK, verifier.verify(file).status());

        byte[] header = Arrays.copyOf(blocks.get(0).raw(), blocks.get(0).raw().length + 9);
        Blocks.write(file, List.of(new Block(BlockKind.HEADER, header, 0, 0), blocks.get(1), blocks.get(2)));
        assertEquals(Status.INCOMPLETE, verifier.verify(file).status());
    }

    @Test
    void nonsenseBehindCorrectCrcsGetsAVerdictAndNeverAnException() throws IOException {
        var random = new Random(1);
        for (int trial = 0; trial < QuickSlice.of(600, 100); trial++) {
            byte[] raw = blocks.get(random.nextInt(blocks.size())).raw();
            int position = random.nextInt(raw.length);
            byte original = raw[position];
            raw[position] = (byte) random.nextInt();
            Blocks.write(file, blocks);
            assertNotEquals("", verifier.verify(file).message());
            raw[position] = original;
        }
    }

    private Verdict verify(byte[] bytes) throws IOException {
        Files.delete(file);
        return verifier.verify(Files.write(file, bytes));
    }

    /** The preamble, each block, and the trailer. */
    private static List<byte[]> pieces(byte[] bytes, List<Block> extents) {
        var pieces = new ArrayList<byte[]>();
        pieces.add(Arrays.copyOf(bytes, Format.PREAMBLE_BYTES));
        extents.forEach(block -> pieces.add(Arrays.copyOfRange(bytes, block.start(), block.end())));
        pieces.add(Arrays.copyOfRange(bytes, bytes.length - Format.TRAILER_BYTES, bytes.length));
        return pieces;
    }

    private static byte[] join(List<byte[]> pieces) {
        var bytes = new ByteArrayOutputStream();
        pieces.forEach(bytes::writeBytes);
        return bytes.toByteArray();
    }
}
