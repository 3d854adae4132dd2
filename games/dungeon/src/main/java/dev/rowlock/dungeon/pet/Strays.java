package dev.rowlock.dungeon.pet;

import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;
import java.util.List;

/** The pets that wait on the floor for a pilot who lacks them. They are lost when the party moves on. */
public final class Strays extends DenseTable {
    private static final int CAPACITY = 16;

    /** A name that outlasts changes of row. The oldest has the least. */
    public final int[] id = ids("id");

    /** Where it waits, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    /** The kind of enemy that it is a mini of. */
    public final int[] kind;

    Strays(State state, List<String> enemyIds) {
        super(state, "strays", CAPACITY);
        kind = enumerated("kind", enemyIds);
    }

    /** Returns the new row. If there are too many, the oldest gives way. */
    int add(int enemyKind, int atX, int atY) {
        if (size() == CAPACITY) {
            remove(oldest());
        }
        int stray = add();
        kind[stray] = enemyKind;
        x[stray] = atX;
        y[stray] = atY;
        return stray;
    }

    private int oldest() {
        int oldest = 0;
        for (int stray = 1; stray < size(); stray++) {
            oldest = id[stray] < id[oldest] ? stray : oldest;
        }
        return oldest;
    }
}
