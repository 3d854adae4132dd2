package dev.rowlock.net.match;

import dev.rowlock.net.Bytes;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.State;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * What this peer held after each recent row, by the row's sequence number, so that a desync can be
 * explained after the fact. Hashes are kept for every row in reach, and values for as many as fit.
 */
final class History {
    private static final int VALUE_BUDGET_BYTES = 32 << 20;

    private final Simulation<?> simulation;
    private final Entry[] entries;
    private final ByteRing values;
    private final ByteBuffer valueWriter;
    private int oldest;
    private int newest;
    private boolean frozen;

    History(Simulation<?> simulation, int keptRows) {
        this.simulation = simulation;
        Schema schema = simulation.state().schema();
        int columns = schema.columnNames().size();
        entries = new Entry[keptRows];
        Arrays.setAll(entries, i -> new Entry(columns));
        values = new ByteRing((int) Math.min(VALUE_BUDGET_BYTES, (long) schema.maxBytes() * keptRows));
        valueWriter = ByteBuffer.wrap(values.bytes);
    }

    /** Forgets all else, and keeps the present state as that after the given row. */
    void restartAt(int sequence, int tick) {
        frozen = false;
        oldest = sequence;
        keep(sequence, tick);
    }

    /** Keeps the state after a row that has just been applied. */
    void record(Row row) {
        if (!frozen) {
            keep(row.sequence(), row.tick());
        }
    }

    /** Keeps what there is, and takes nothing more until {@link #restartAt}. */
    void freeze() {
        frozen = true;
    }

    /** Starts again from the present state, if a desync that was never settled has left it frozen. */
    void thaw(int sequence, int tick) {
        if (frozen) {
            restartAt(sequence, tick);
        }
    }

    boolean has(int sequence) {
        return sequence >= oldest && sequence <= newest && newest - sequence < entries.length;
    }

    long checksum(int sequence) {
        return entry(sequence).checksum;
    }

    long chain(int sequence) {
        return entry(sequence).chain;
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
        return has(sequence) && values.holds(entry.position)
                ? Bytes.of(values.bytes, values.offsetOf(entry.position), entry.length)
                : Bytes.EMPTY;
    }

    private void keep(int sequence, int tick) {
        if (entries.length == 0) {
            return;
        }
        newest = sequence;
        State state = simulation.state();
        Entry entry = entry(sequence);
        entry.tick = tick;
        entry.checksum = simulation.checksum();
        entry.chain = state.chain();
        for (int i = 0; i < entry.columnHashes.length; i++) {
            entry.columnHashes[i] = state.columnHash(i);
        }
        entry.length = state.storedBytes();
        entry.position = values.claim(entry.length);
        if (entry.position != ByteRing.NOT_KEPT) {
            state.writeTo(valueWriter.position(values.offsetOf(entry.position)));
        }
    }

    private Entry entry(int sequence) {
        return entries[Math.floorMod(sequence, entries.length)];
    }

    private static final class Entry {
        final int[] columnHashes;
        int tick;
        long checksum;
        long chain;
        long position;
        int length;

        Entry(int columns) {
            columnHashes = new int[columns];
        }
    }
}
