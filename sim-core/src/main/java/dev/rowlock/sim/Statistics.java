package dev.rowlock.sim;

import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.ColumnName;
import dev.rowlock.sim.state.ColumnSchema;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import dev.rowlock.sim.state.StateData;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a game counts for each seat over a whole match. The counts are state, so tools such as {@code rowlock info} can
 * read them from a replay without the game.
 *
 * <pre>{@code
 * long[] goals = new Statistics(rules.state()).counter("goals");
 * goals[pilot]++;
 * }</pre>
 */
public final class Statistics extends FixedTable {
    private static final String TABLE = "statistics";

    /** Declares the table, of which a state can have one. */
    public Statistics(State state) {
        super(state, TABLE, Row.MAX_PILOTS);
    }

    /** Declares a count, which is indexed by seat. */
    public long[] counter(String name) {
        return longs(name);
    }

    /** A seat's counts in any state, in declared order; empty if its game keeps none. */
    public static Map<String, Long> of(StateData state, int seat) {
        var counts = new LinkedHashMap<String, Long>();
        state.schema().tables().stream()
                .filter(table -> table.name().equals(TABLE))
                .flatMap(table -> table.columns().stream())
                .filter(column -> column.type() == ColumnType.LONG)
                .map(ColumnSchema::name)
                .forEach(name -> {
                    var cell = state.cell(new ColumnName(TABLE, name), seat);
                    if (cell.exists()) {
                        counts.put(name, Long.parseLong(cell.value()));
                    }
                });
        return Collections.unmodifiableMap(counts);
    }
}
