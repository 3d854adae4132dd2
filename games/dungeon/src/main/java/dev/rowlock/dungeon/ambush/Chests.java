package dev.rowlock.dungeon.ambush;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.site.Touch;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.DenseTable;

/** The floor's chests. Which are mimics is hidden from every other package, so no look or bot can give one away. */
public final class Chests extends DenseTable {
    /** How near a pilot must be to open one, in tiles. */
    public static final int REACH = Fixed.ratio(8, 5);

    static final int RADIUS = Fixed.ratio(3, 4);

    private static final int CAPACITY = 32;

    /** A name that outlasts changes of row. */
    public final int[] id = ids("id");

    /** Where it stands, in tiles. */
    public final int[] x = fixed("x"), y = fixed("y");

    final int[] opened = integer("opened"), mimic = integer("mimic");

    private final Core core;

    Chests(Core core) {
        super(core.rules.state(), "chests", CAPACITY);
        this.core = core;
    }

    /** Whether it has been emptied. */
    public boolean isOpen(int chest) {
        return opened[chest] != 0;
    }

    /** The first shut chest that a pilot could open from where they are, or {@link #NO_ROW}. */
    public int within(int pilot) {
        for (int chest = 0; chest < size(); chest++) {
            if (canOpen(pilot, chest)) {
                return chest;
            }
        }
        return NO_ROW;
    }

    boolean canOpen(int pilot, int chest) {
        return !isOpen(chest)
                && Touch.reaches(core, pilot, x[chest], y[chest], REACH)
                && core.pilots.conditions.stunnedTicks[pilot] == 0;
    }

    int add(int atX, int atY, boolean isMimic) {
        int chest = add();
        x[chest] = atX;
        y[chest] = atY;
        mimic[chest] = isMimic ? 1 : 0;
        return chest;
    }
}
