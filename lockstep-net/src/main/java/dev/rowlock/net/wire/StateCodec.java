package dev.rowlock.net.wire;

import dev.rowlock.net.Bytes;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.State;
import java.nio.ByteBuffer;
import java.util.Optional;

/** A whole state, to and from the bytes that messages and bundles hold. */
public final class StateCodec {
    private StateCodec() {}

    /** The state's live values. */
    public static byte[] encode(State state) {
        var bytes = new byte[state.storedBytes()];
        state.writeTo(ByteBuffer.wrap(bytes));
        return bytes;
    }

    /**
     * A new snapshot, or none for no bytes, which stand for a state that was not kept.
     *
     * @throws dev.rowlock.sim.state.InvalidStateException if the bytes are not a state of the schema
     */
    public static Optional<Snapshot> decode(Bytes state, Schema schema) {
        if (state.isEmpty()) {
            return Optional.empty();
        }
        var snapshot = new Snapshot(schema);
        snapshot.readFrom(state.toBuffer());
        return Optional.of(snapshot);
    }
}
