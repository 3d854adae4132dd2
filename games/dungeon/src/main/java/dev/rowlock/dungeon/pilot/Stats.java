package dev.rowlock.dungeon.pilot;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.Arrays;

/** The current value of every {@link Stat}, for each pilot. */
public final class Stats extends FixedTable {
    private final int[][] columns =
            Arrays.stream(Stat.values()).map(stat -> fixed(stat.column())).toArray(int[][]::new);

    Stats(State state) {
        super(state, "stats", Pilots.SEATS);
    }

    /** A stat as Q16.16. */
    public int get(int pilot, Stat stat) {
        return column(stat)[pilot];
    }

    /** A stat that counts things, rounded down. */
    public int count(int pilot, Stat stat) {
        return Fixed.floor(get(pilot, stat));
    }

    /** Stores a result of {@link Stat#valueWith}. */
    public void set(int pilot, Stat stat, int value) {
        column(stat)[pilot] = value;
    }

    @SuppressWarnings("EnumOrdinal") // The columns were declared in this order.
    private int[] column(Stat stat) {
        return columns[stat.ordinal()];
    }
}
