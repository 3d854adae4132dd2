package dev.rowlock.net.match;

import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.Bytes;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.State;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * What this peer held after each recent row, by the row's sequence number, so that a desync can be
 * explained after the fact. Hashes are kept for every row in reach; rows and values for as many as fit.
 */
final class History {
    /** Beyond a checksum interval: time for the row to reach a lagging joiner, and for its report to come back. */
    private static final int SPARE_SECONDS = 15;

    private static final int VALUE_BUDGET_BYTES = 32 << 20;
    private static final int TYPICAL_ROW_BYTES = 256;
    private static final long NOT_KEPT = Long.MIN_VALUE / 2;

    private final Simulation<?> simulation;
    private final int columns;
    private final Entry[] entries;
    private final ByteBuffer values;
    private final RowCodec codec = new RowCodec();
    private final ByteWriter encodedRow = new ByteWriter(RowCodec.MAX_ROW_BYTES);

    /** Bytes ever written to the ring of values, counting those skipped at its end. */
    private long written;

    private int oldest;
    private int newest = -1;

    private History(Simulation<?> simulation, int rows, int budgetBytes) {
        this.simulation = simulation;
        columns = simulation.state().schema().columnNames().size();
        entries = new Entry[rows];
        Arrays.setAll(entries, i -> new Entry(columns));
        long perRow = (long) simulation.state().schema().maxBytes()
                + TYPICAL_ROW_BYTES
                + Limits.largestCommandBytes(simulation);
        values = ByteBuffer.allocate((int) Math.min(budgetBytes, perRow * rows));
        restartAt(0, 0);
    }

    /** A history long enough to explain any joiner's desync, starting at tick 0. */
    static History forPeers(Simulation<?> simulation, int checksumEvery) {
        return new History(
                simulation, checksumEvery + SPARE_SECONDS * simulation.game().tickRate(), VALUE_BUDGET_BYTES);
    }

    /** A history with no room, for a match that has nobody to disagree with. */
    static History none(Simulation<?> simulation) {
        return new History(simulation, 1, 0);
    }

    /** Forgets all else, and keeps the present state as that after the given row. */
    void restartAt(int sequence, int tick) {
        oldest = sequence;
        encodedRow.reset();
        keep(sequence, tick);
    }

    /** Keeps a row that has just been applied, and the state after it. */
    void record(Row row) {
        codec.restart();
        codec.encode(row, encodedRow.reset());
        keep(row.sequence(), row.tick());
    }

    boolean has(int sequence) {
        return sequence >= oldest && sequence <= newest && newest - sequence < entries.length;
    }

    long checksum(int sequence) {
        return entry(sequence).checksum;
    }

    /** This peer's side of a desync at a row that it {@link #has}. */
    Testimony testify(int sequence) {
        Entry entry = entry(sequence);
        List<Integer> hashes = Arrays.stream(entry.columnHashes).boxed().toList();
        return new Testimony(Build.of(simulation.game()), Build.platform(), entry.checksum, hashes, state(sequence));
    }

    /** A desync whose first differing row is known, and is one that this history {@link #has}. */
    Desync describe(String joinerName, int sequence, Testimony host, Testimony joiner, Bytes rows) {
        int tick = entry(sequence).tick;
        int tickBefore = entry(sequence - 1).tick;
        return new Desync(joinerName, sequence, tick, tickBefore, host, joiner, state(sequence - 1), rows, 1, 0);
    }

    /** Empty if it is no longer kept. */
    private Bytes state(int sequence) {
        Entry entry = entry(sequence);
        return hasValues(sequence)
                ? Bytes.of(values.array(), offset(entry.start) + entry.rowBytes, entry.stateBytes)
                : Bytes.EMPTY;
    }

    /** Those still kept of the rows from one to another, both included. */
    Bytes rows(int first, int last) {
        var rows = new ByteArrayOutputStream();
        for (int sequence = Math.max(first, oldest); sequence <= Math.min(last, newest); sequence++) {
            if (hasValues(sequence)) {
                rows.write(values.array(), offset(entry(sequence).start), entry(sequence).rowBytes);
            }
        }
        return Bytes.of(rows.toByteArray());
    }

    private void keep(int sequence, int tick) {
        newest = sequence;
        State state = simulation.state();
        Entry entry = entry(sequence);
        entry.tick = tick;
        entry.checksum = simulation.checksum();
        for (int i = 0; i < columns; i++) {
            entry.columnHashes[i] = state.columnHash(i);
        }
        entry.rowBytes = encodedRow.length();
        entry.stateBytes = state.storedBytes();
        entry.start = claim(entry.rowBytes + entry.stateBytes);
        if (entry.start != NOT_KEPT) {
            encodedRow.buffer().getBytes(0, values.array(), offset(entry.start), entry.rowBytes);
            state.writeTo(values.position(offset(entry.start) + entry.rowBytes));
        }
    }

    private long claim(int length) {
        if (length > values.capacity()) {
            return NOT_KEPT;
        }
        int beforeEnd = values.capacity() - offset(written);
        long start = length > beforeEnd ? written + beforeEnd : written;
        written = start + length;
        return start;
    }

    private boolean hasValues(int sequence) {
        return has(sequence) && written - entry(sequence).start <= values.capacity();
    }

    private Entry entry(int sequence) {
        return entries[Math.floorMod(sequence, entries.length)];
    }

    private int offset(long position) {
        return (int) (position % values.capacity());
    }

    private static final class Entry {
        final int[] columnHashes;
        int tick;
        long checksum;
        long start;
        int rowBytes;
        int stateBytes;

        Entry(int columns) {
            columnHashes = new int[columns];
        }
    }
}
