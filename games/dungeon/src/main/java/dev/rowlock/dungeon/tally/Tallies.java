package dev.rowlock.dungeon.tally;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Statistics;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** Keeps every {@link Count} for each seat: once for the pilot's run, and once for the whole match. */
@SuppressWarnings("EnumOrdinal") // The columns were declared in this order.
public final class Tallies {
    private final Run run;
    private final Statistics match;
    private final long[][] matchColumns;

    /** Declares the tables. */
    public Tallies(State state) {
        run = new Run(state);
        match = new Statistics(state);
        matchColumns = columnsFrom(match::counter);
    }

    /** Counts something for a pilot. */
    public void add(int pilot, Count count, int amount) {
        run.columns[count.ordinal()][pilot] += amount;
        matchColumns[count.ordinal()][pilot] += amount;
    }

    /** A count since the pilot was enrolled. */
    public long ofRun(int pilot, Count count) {
        return run.columns[count.ordinal()][pilot];
    }

    /** A source for the pilot's latest hit, which no other hit of the tick has. */
    public int latestHit(int pilot) {
        return (int) ((ofRun(pilot, Count.HITS) * Pilots.SEATS + pilot) & Integer.MAX_VALUE);
    }

    /** Starts a pilot's run from nothing. */
    public void startRun(int pilot) {
        run.clearRow(pilot);
    }

    /** Starts a seat's match from nothing. */
    public void startMatch(int pilot) {
        match.clearRow(pilot);
    }

    private static long[][] columnsFrom(Function<String, long[]> declare) {
        return Arrays.stream(Count.values())
                .map(count -> declare.apply(count.name().toLowerCase(Locale.ROOT)))
                .toArray(long[][]::new);
    }

    private static final class Run extends FixedTable {
        final long[][] columns = columnsFrom(this::longs);

        Run(State state) {
            super(state, "tallies", Pilots.SEATS);
        }
    }
}
