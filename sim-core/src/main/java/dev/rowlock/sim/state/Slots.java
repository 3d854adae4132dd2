package dev.rowlock.sim.state;

import java.util.List;

/**
 * The generations and free list of a slot table. A slot's generation is positive while it is in use
 * and negated while it is free; a handle is the generation above the slot's index. Links in the free
 * list are an index plus one, so that zero ends it.
 */
final class Slots {
    static final List<ColumnSchema> COLUMNS = List.of(
            new ColumnSchema("$generation", ColumnType.INTEGER, 0, List.of()),
            new ColumnSchema("$nextFree", ColumnType.INTEGER, 0, List.of()));

    private final TableStore store;
    private final int[] generation;
    private final int[] nextFree;
    private final int indexBits;
    private final int lastGeneration;

    Slots(TableStore store) {
        this.store = store;
        generation = ((Column.Ints) store.columns[0]).values;
        nextFree = ((Column.Ints) store.columns[1]).values;
        indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(store.capacity - 1);
        lastGeneration = Integer.MAX_VALUE >> indexBits;
    }

    int take() {
        int slot;
        int previousGeneration = 0;
        if (store.next != 0) {
            slot = store.next - 1;
            store.next = nextFree[slot];
            previousGeneration = -generation[slot];
        } else if (store.rows < store.capacity) {
            slot = store.rows++;
        } else {
            store.refused++;
            return Table.NO_ROW;
        }
        store.clearRow(slot);
        generation[slot] = previousGeneration + 1;
        return slot;
    }

    void free(int slot) {
        int ended = generation[slot];
        store.clearRow(slot);
        generation[slot] = -ended;
        // A slot that has used every generation retires, so that no old handle can ever resolve again.
        if (ended < lastGeneration) {
            nextFree[slot] = store.next;
            store.next = slot + 1;
        }
    }

    boolean isLive(int slot) {
        return slot >= 0 && slot < store.rows && generation[slot] > 0;
    }

    int handleOf(int slot) {
        return generation[slot] << indexBits | slot;
    }

    int slotOf(int handle) {
        int slot = handle & ~(-1 << indexBits);
        return isLive(slot) && generation[slot] == handle >> indexBits ? slot : Table.NO_ROW;
    }

    /** Whether the free list holds each reusable slot exactly once, and no other. */
    boolean isConsistent() {
        int reusable = 0;
        for (int slot = 0; slot < store.rows; slot++) {
            if (generation[slot] == 0 || Math.abs((long) generation[slot]) > lastGeneration) {
                return false;
            }
            reusable += isReusable(slot) ? 1 : 0;
        }
        int link = store.next;
        for (int step = 0; step < reusable; step++) {
            if (link < 1 || link > store.rows || !isReusable(link - 1)) {
                return false;
            }
            link = nextFree[link - 1];
        }
        return link == 0;
    }

    private boolean isReusable(int slot) {
        return generation[slot] < 0 && -generation[slot] < lastGeneration;
    }
}
