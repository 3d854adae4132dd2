package dev.rowlock.dungeon.pilot;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.ArrayList;
import java.util.List;

/** The current value of every {@link Stat}, for each pilot. */
public final class Stats extends FixedTable {
    private static final List<Stat> STATS = List.of(Stat.values());

    private final List<StatSource> sources = new ArrayList<>();
    private final int[][] columns =
            STATS.stream().map(stat -> fixed(stat.column())).toArray(int[][]::new);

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

    /** Counts a source in every stat from now on. When what it gives changes, call {@link Pilots#restat}. */
    public void derivedFrom(StatSource source) {
        sources.add(source);
    }

    /** Works a pilot's stats out afresh: each is (its base + all that is added) x every factor. */
    public void derive(int pilot) {
        for (int i = 0; i < STATS.size(); i++) {
            column(STATS.get(i))[pilot] = valueOf(STATS.get(i), pilot);
        }
    }

    private int valueOf(Stat stat, int pilot) {
        long added = 0;
        int factor = Fixed.ONE;
        for (int i = 0; i < sources.size(); i++) {
            added += sources.get(i).added(pilot, stat);
            factor = Modifiers.product(factor, sources.get(i).factor(pilot, stat));
        }
        return stat.valueWith(added, factor);
    }

    @SuppressWarnings("EnumOrdinal") // The columns were declared in this order.
    private int[] column(Stat stat) {
        return columns[stat.ordinal()];
    }
}
