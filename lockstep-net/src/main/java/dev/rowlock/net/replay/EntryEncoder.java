package dev.rowlock.net.replay;

import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Schema;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Encodes what row blocks hold: rows, and before a row any notes on it. A note's first byte is one that no row
 * starts with. Each method returns the same reused writer, and none allocates.
 *
 * <pre>
 * OWN_CHECKSUM   the recording peer's checksum and chain, where they were not the host's   8 bytes each
 * STEP           the point in the row: 0 before it, then each step                         varint
 *                for each column whose hash changed, its distance from the last, the hash  varint, 4 bytes
 *                zero                                                                      1 byte
 * </pre>
 */
final class EntryEncoder {
    static final int OWN_CHECKSUM = 0x80;
    static final int STEP = 0x81;

    private final RowCodec codec = new RowCodec();
    private final ByteWriter out = new ByteWriter(RowCodec.MAX_ROW_BYTES);
    private final int[] lastHashes;

    EntryEncoder(Schema schema) {
        lastHashes = new int[schema.columnNames().size()];
    }

    /** Forgets earlier entries, so that reading can begin with the next. */
    void restart() {
        codec.restart();
        Arrays.fill(lastHashes, 0);
    }

    ByteWriter row(Row row) {
        codec.encode(row, out.reset());
        return out;
    }

    ByteWriter ownChecksum(long checksum, long chain) {
        out.reset().putByte(OWN_CHECKSUM);
        out.putLong(checksum);
        out.putLong(chain);
        return out;
    }

    /** The result is empty if no hash has changed. */
    ByteWriter step(int step, IntUnaryOperator hashOfColumn) {
        out.reset().putByte(STEP);
        out.putVarint(step - Trace.BEFORE_ROW);
        int previous = -1;
        for (int column = 0; column < lastHashes.length; column++) {
            int hash = hashOfColumn.applyAsInt(column);
            if (hash != lastHashes[column]) {
                out.putVarint(column - previous);
                out.putInt(hash);
                lastHashes[column] = hash;
                previous = column;
            }
        }
        out.putVarint(0);
        return previous < 0 ? out.reset() : out;
    }
}
