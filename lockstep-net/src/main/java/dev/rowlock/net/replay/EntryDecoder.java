package dev.rowlock.net.replay;

import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.input.Row;
import org.jspecify.annotations.Nullable;

/** Reads what {@link EntryEncoder} wrote, and joins each row with its notes. */
final class EntryDecoder {
    /** The last row, with the recording peer's own checksum. */
    final Row row = new Row();

    final @Nullable Trace trace;

    private final RowCodec codec = new RowCodec();
    private @Nullable Digest ownOfNextRow;
    private @Nullable Digest hostsIfOther;

    EntryDecoder(ReplayHeader header) {
        trace = header.isTraced() ? new Trace(header) : null;
    }

    /** Reads one entry, and returns whether it was a row. */
    boolean read(ByteReader in) {
        int first = in.buffer().getByte(in.position()) & 0xFF;
        if (first == EntryEncoder.OWN_CHECKSUM) {
            in.skip(1);
            ownOfNextRow = new Digest(in.getLong(), in.getLong());
            return false;
        }
        if (first == EntryEncoder.STEP && trace != null) {
            in.skip(1);
            trace.readStep(in);
            return false;
        }
        codec.decode(in, row);
        takeOwnChecksum();
        if (trace != null) {
            trace.finishRow();
        }
        return true;
    }

    /** The host's values for the last row, if they were not the recording peer's. */
    @Nullable
    Digest hostsIfOther() {
        return hostsIfOther;
    }

    void restart() {
        codec.restart();
        ownOfNextRow = null;
        if (trace != null) {
            trace.restart();
        }
    }

    private void takeOwnChecksum() {
        hostsIfOther = null;
        if (ownOfNextRow != null) {
            if (!row.hasChecksum()) {
                throw new MalformedException("a disagreement on a row with no checksum");
            }
            hostsIfOther = Digest.of(row);
            row.setChecksum(ownOfNextRow.checksum(), ownOfNextRow.chain());
            ownOfNextRow = null;
        }
    }
}
