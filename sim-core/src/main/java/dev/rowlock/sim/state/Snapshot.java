package dev.rowlock.sim.state;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A reusable copy of a state's values. It needs only a schema, so it works without the game. */
public final class Snapshot extends StateData {
    private Schema schema;

    /** A snapshot with room for any state of this schema, holding empty tables and zeros. */
    public Snapshot(Schema schema) {
        this.schema = schema;
        tables = schema.tables().stream().map(TableStore::new).toArray(TableStore[]::new);
    }

    @Override
    public Schema schema() {
        return schema;
    }

    /**
     * Reads all the remaining bytes as what {@link #writeTo} wrote, checking counts, list sizes and free
     * lists. After a failure the snapshot holds nothing useful.
     *
     * @throws InvalidStateException if they are not a state of this schema
     */
    public void readFrom(ByteBuffer in) {
        try {
            chain = in.order(ByteOrder.LITTLE_ENDIAN).getLong();
            for (TableStore table : tables) {
                table.read(in);
            }
        } catch (BufferUnderflowException e) {
            throw new InvalidStateException("The stored state is cut short", e);
        }
        if (in.hasRemaining()) {
            throw new InvalidStateException("The stored state has " + in.remaining() + " bytes too many");
        }
    }

    /** Checks that the schemas are equal, then shares the state's, so that the next check is instant. */
    void adoptSchemaOf(State state) {
        requireSameSchema(state);
        schema = state.schema();
    }
}
