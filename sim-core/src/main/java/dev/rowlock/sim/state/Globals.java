package dev.rowlock.sim.state;

import java.util.List;

/**
 * A named group of single values, which dumps show as a table of one row.
 *
 * <pre>{@code
 * final class Waves extends Globals {
 *     final Global number = integer("number"), ticksLeft = integer("ticksLeft");
 *
 *     Waves(State state) { super(state, "waves"); }
 * }
 * }</pre>
 */
public abstract class Globals {
    private final Table table;

    /** Declares the group, with every value zero. */
    protected Globals(State state, String name) {
        table = new OneRow(state, name);
    }

    /** Declares a plain integer. */
    protected final Global integer(String name) {
        return new Global(table.integer(name));
    }

    /** Declares a Q16.16 number. */
    protected final Global fixed(String name) {
        return new Global(table.fixed(name));
    }

    /** Declares an angle, 65,536 to the turn. */
    protected final Global angle(String name) {
        return new Global(table.angle(name));
    }

    /** Declares a handle into a {@link SlotTable}. */
    protected final Global handle(String name) {
        return new Global(table.handle(name));
    }

    /** Declares a value that indexes the labels. */
    protected final Global enumerated(String name, List<String> labels) {
        return new Global(table.enumerated(name, labels));
    }

    /** Declares up to 32 named bits, the first label being the lowest. */
    protected final Global flags(String name, List<String> labels) {
        return new Global(table.flags(name, labels));
    }

    private static final class OneRow extends FixedTable {
        OneRow(State state, String name) {
            super(state, name, 1);
        }
    }
}
