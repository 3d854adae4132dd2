package dev.rowlock.sim.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class StateTest {
    @Property(tries = 100, seed = "101")
    void aRestoredStateGoesOnExactlyAsTheOriginalWhateverItHeldBefore(@ForAll long seed) {
        Sample warm = new Sample(1).churn(seed, 60);
        warm.state.extendChain();
        Sample other = new Sample(1).churn(~seed, 200);
        var stored = new Snapshot(Schema.fromBytes(warm.state.schema().toBytes()));
        stored.readFrom(ByteBuffer.wrap(bytesOf(warm.state.snapshot())));

        other.state.restore(stored);

        assertEquals(warm.state.checksum(), stored.checksum());
        assertEquals(warm.state.chain(), other.state.chain());
        assertEquals(
                warm.churn(seed, 100).state.dump(), other.churn(seed, 100).state.dump());
        assertEquals(warm.state.checksum(), other.state.checksum());
    }

    @Property(tries = 30, seed = "107")
    void theChecksumOwesNothingToEarlierOnesAsColumnsGrowChangeAndShrink(@ForAll long seed) {
        var state = new State(seed);
        var table = new DenseTable(state, "mixed", 400) {};
        int[] narrow = table.integer("narrow");
        long[] wide = table.bits("wide");
        var random = RandomStream.outsideState(seed, 0);
        for (int size : new int[] {1, 1, 0, 2, 256, 256, 257, 256, 400, 1, 3}) {
            while (table.size() < size) {
                table.add();
            }
            while (table.size() > size) {
                table.remove(0);
            }
            for (int change = 0; change < 4 && size > 0; change++) {
                assertEquals(state.snapshot().checksum(), state.checksum());
                narrow[random.below(size)] ^= random.below(2);
                wide[random.below(size)] ^= (long) random.below(2) << 40;
            }
        }
    }

    @Property(tries = 10, seed = "102")
    void changingAnyStoredBitIsRefusedOrChangesTheChecksumAndShowsInTheDiff(@ForAll long seed) {
        State state = new Sample(seed).churn(seed, 40).state;
        byte[] bytes = bytesOf(state);
        var changed = new Snapshot(state.schema());
        int accepted = 0;
        for (int bit = Long.SIZE; bit < bytes.length * Byte.SIZE; bit++) {
            byte[] copy = bytes.clone();
            copy[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
            if (tryToRead(changed, copy)) {
                accepted++;
                assertNotEquals(state.checksum(), changed.checksum());
                assertEquals(1, state.diff(changed).count());
            }
        }
        assertTrue(accepted > bytes.length * 4);
    }

    @Example
    void aStoredStateOfTheWrongLengthOrWithABrokenFreeListIsRefused() {
        var sample = new Sample(1);
        IntStream.range(0, 3).forEach(i -> sample.things.add());
        sample.things.remove(0);
        sample.things.remove(2);
        byte[] bytes = bytesOf(sample.state);
        var snapshot = new Snapshot(sample.state.schema());
        for (int length = 0; length <= bytes.length + 1; length++) {
            assertEquals(length == bytes.length, tryToRead(snapshot, Arrays.copyOf(bytes, length)));
        }

        // The head of the free list now points at a live slot.
        sample.things.store.next = 2;
        var error = assertThrows(
                InvalidStateException.class, () -> snapshot.readFrom(ByteBuffer.wrap(bytesOf(sample.state))));
        assertEquals("The table things has a broken free list", error.getMessage());
    }

    @Example
    void aSchemaCutShortOrPastTheSizeLimitIsRefused() {
        byte[] bytes = new Sample(1).state.schema().toBytes();
        for (int length = 0; length < bytes.length; length++) {
            byte[] cut = Arrays.copyOf(bytes, length);
            assertThrows(InvalidStateException.class, () -> Schema.fromBytes(cut));
        }
        var column = new ColumnSchema("wide", ColumnType.INTEGER, 1000, List.of());
        var table = new TableSchema("huge", TableKind.DENSE, Table.MAX_CAPACITY, List.of(column));
        assertThrows(IllegalArgumentException.class, () -> new Schema(List.of(table)));
    }

    @Example
    void aSnapshotOfAnotherSchemaIsNotRestored() {
        Snapshot empty = new State(1).snapshot();
        assertThrows(IllegalArgumentException.class, () -> new Sample(1).state.restore(empty));
    }

    @Example
    void dumpsAndDiffsPrintValuesInTheirOwnUnits() {
        var sample = new Sample(1);
        sample.crowd.add();
        sample.things.add();
        Snapshot before = sample.state.snapshot();
        sample.crowd.x[0] = Fixed.ratio(-3, 2);
        sample.crowd.facing[0] = Fixed.TURN / 4;
        sample.crowd.add();
        sample.things.owner[0] = sample.things.handleOf(0);
        sample.things.marks[0] = 0b111;
        sample.things.bag.add(0, 1);
        sample.score.mood.set(1);

        assertEquals(
                List.of(
                        "crowd.$rows: 1 vs 2",
                        "crowd.$next: 1 vs 2",
                        "crowd[0].x: 0 vs -1.5",
                        "crowd[0].facing: 0deg vs 90deg",
                        "things[0].owner: none vs #8",
                        "things[0].marks: none vs wet|hot|bit2",
                        "things[0].bag: [] vs [gem]",
                        "score[0].mood: calm vs wild"),
                before.diff(sample.state).map(Difference::toString).toList());
        assertTrue(sample.state.dump().contains("""
                crowd $rows=2 $refused=0 $next=2
                  [0] id=1 x=-1.5 facing=90deg big=0
                """));
    }

    @Property(tries = 30, seed = "103")
    void aChecksumDoesNotDependOnWhatWasHashedBefore(@ForAll long seed) {
        var sample = new Sample(1);
        for (int step = 0; step < 60; step++) {
            State state = sample.churn(seed + step, 1).state;
            assertEquals(state.snapshot().checksum(), state.checksum());
        }
    }

    @Example
    void columnsOfAnyLengthHashAsTheirLittleEndianBytes() {
        int[] ints = IntStream.range(0, 10_000).map(i -> i * 0x01020305).toArray();
        long[] longs = IntStream.range(0, 5000)
                .mapToLong(i -> (long) ints[2 * i + 1] << 32 | Integer.toUnsignedLong(ints[2 * i]))
                .toArray();
        ByteBuffer bytes = ByteBuffer.allocate(40_000).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(ints);
        var hasher = new ColumnHasher();
        for (int count : new int[] {10_000, 0, 2, 16, 18, 4096, 4098}) {
            var crc = new CRC32C();
            crc.update(bytes.array(), 0, count * Integer.BYTES);
            assertEquals((int) crc.getValue(), hasher.hash(ints, count));
            assertEquals((int) crc.getValue(), hasher.hash(longs, count / 2));
        }
    }

    private static boolean tryToRead(Snapshot snapshot, byte[] bytes) {
        try {
            snapshot.readFrom(ByteBuffer.wrap(bytes));
            return true;
        } catch (InvalidStateException refused) {
            return false;
        }
    }

    private static byte[] bytesOf(StateData state) {
        var bytes = new byte[state.schema().maxBytes()];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        state.writeTo(buffer);
        return Arrays.copyOf(bytes, buffer.position());
    }
}
