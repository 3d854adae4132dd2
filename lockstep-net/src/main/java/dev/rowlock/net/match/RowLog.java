package dev.rowlock.net.match;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.net.wire.sbe.RowEncoder;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.io.ByteArrayOutputStream;

/** The recent rows, each encoded to stand alone, for peers that missed them and for desync reports. */
final class RowLog {
    private final long[] positions;
    private final int[] lengths;
    private final ByteRing ring;
    private final RowCodec codec = new RowCodec();
    private final ByteWriter encoded = new ByteWriter(RowCodec.MAX_ROW_BYTES);
    private int oldest;
    private int newest;

    RowLog(Simulation<?> simulation, int keptRows) {
        positions = new long[keptRows];
        lengths = new int[keptRows];
        ring = new ByteRing(keptRows == 0 ? 0 : Limits.backlogBytes(simulation));
    }

    void restartAfter(int sequence) {
        oldest = sequence + 1;
        newest = sequence;
    }

    void record(Row row) {
        if (positions.length > 0) {
            codec.restart();
            codec.encode(row, encoded.reset());
            newest = row.sequence();
            long position = ring.claim(encoded.length());
            positions[slot(newest)] = position;
            lengths[slot(newest)] = encoded.length();
            encoded.buffer().getBytes(0, ring.bytes, ring.offsetOf(position), encoded.length());
        }
    }

    boolean hasAllAfter(int sequence) {
        return sequence == newest || has(sequence + 1);
    }

    /** Queues the rows after one that the log {@link #hasAllAfter}. */
    void sendAfter(int sequence, Link link) {
        for (int next = sequence + 1; next <= newest; next++) {
            encoded.reset().buffer().putBytes(0, ring.bytes, offsetOf(next), lengths[slot(next)]);
            encoded.advance(lengths[slot(next)]);
            link.writeUrgent(RowEncoder.TEMPLATE_ID, encoded);
        }
    }

    /** Those still kept of the rows from one to another, both included. */
    Bytes between(int first, int last) {
        var rows = new ByteArrayOutputStream();
        for (int sequence = Math.max(first, oldest); sequence <= Math.min(last, newest); sequence++) {
            if (has(sequence)) {
                rows.write(ring.bytes, offsetOf(sequence), lengths[slot(sequence)]);
            }
        }
        return Bytes.of(rows.toByteArray());
    }

    private boolean has(int sequence) {
        return sequence >= oldest
                && sequence <= newest
                && newest - sequence < positions.length
                && ring.holds(positions[slot(sequence)]);
    }

    private int offsetOf(int sequence) {
        return ring.offsetOf(positions[slot(sequence)]);
    }

    private int slot(int sequence) {
        return sequence % positions.length;
    }
}
