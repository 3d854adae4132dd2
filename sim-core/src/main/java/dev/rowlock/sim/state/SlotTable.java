package dev.rowlock.sim.state;

/**
 * A table for things that others refer to. A row keeps its slot for life, and is named by a handle
 * that stops resolving, for good, when the row is removed. Handles are positive, so zero can mean
 * none. Loop over slots below {@link #extent}, skipping those that are not {@link #isLive live}.
 *
 * <p>Handles are never reused, so a table gives out about 2^30 of them at least, then acts as full.
 */
public abstract non-sealed class SlotTable extends Table {
    /** The most rows that a slot table can hold. */
    public static final int MAX_CAPACITY = 1 << 20;

    private final Slots slots;

    /** Declares the table, empty. */
    protected SlotTable(State state, String name, int capacity) {
        super(state, name, TableKind.SLOTS, capacity);
        for (ColumnSchema column : Slots.COLUMNS) {
            store.addColumn(column);
        }
        slots = new Slots(store);
    }

    /** One past the highest slot ever used. Freed slots are used first, so this is the peak population. */
    public final int extent() {
        return store.rows;
    }

    /** How many times {@link #add} has found the table full. */
    public final int refusals() {
        return store.refused;
    }

    /** Takes a slot of zeros and returns it, or counts a refusal and returns {@link #NO_ROW} when full. */
    public final int add() {
        return slots.take();
    }

    /** Frees a live slot, and makes its handle stale. */
    public final void remove(int slot) {
        slots.free(requireLive(slot));
    }

    /** Removes every row. */
    public final void clear() {
        for (int slot = store.rows - 1; slot >= 0; slot--) {
            if (slots.isLive(slot)) {
                slots.free(slot);
            }
        }
    }

    /** Whether a row occupies this slot. */
    public final boolean isLive(int slot) {
        return slots.isLive(slot);
    }

    /** The handle of the row in a live slot. */
    public final int handleOf(int slot) {
        return slots.handleOf(requireLive(slot));
    }

    /** The slot that a handle names, or {@link #NO_ROW} for any other value. */
    public final int slotOf(int handle) {
        return slots.slotOf(handle);
    }

    private int requireLive(int slot) {
        if (!slots.isLive(slot)) {
            throw new IllegalArgumentException("Slot " + slot + " of " + store.name + " is not live");
        }
        return slot;
    }
}
