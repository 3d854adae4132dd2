package dev.rowlock.net.match;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.wire.StateCodec;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.Snapshot;
import java.util.List;
import java.util.Optional;

/**
 * What one side of a desync held after the row that the {@link Desync} names.
 *
 * @param build what the peer was running
 * @param platform its operating system, processor and JVM; empty if it left before saying
 * @param checksum of its state
 * @param columnHashes in the order of {@link Schema#columnNames}; empty if they were not kept
 * @param state as {@link Snapshot#readFrom} takes it; empty if it was not kept
 */
public record Testimony(Build build, String platform, long checksum, List<Integer> columnHashes, Bytes state) {
    /** Keeps a copy of the hashes. */
    public Testimony {
        columnHashes = List.copyOf(columnHashes);
    }

    /** A new snapshot of the state, if it was kept. */
    public Optional<Snapshot> snapshot(Schema schema) {
        return StateCodec.decode(state, schema);
    }

    /** A side of which only the checksum is known. */
    static Testimony bare(Build build, String platform, long checksum) {
        return new Testimony(build, platform, checksum, List.of(), Bytes.EMPTY);
    }

    long evidenceBytes() {
        return state.length() + (long) columnHashes.size() * Integer.BYTES;
    }

    Testimony withoutEvidence() {
        return bare(build, platform, checksum);
    }
}
