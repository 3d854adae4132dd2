package dev.rowlock.dungeon.happening;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.catalog.Lottery;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.RandomStream;
import dev.rowlock.sim.state.State;

/** Which event the floor has, drawn from the content's table. */
public final class Fortune extends Globals {
    /** Stands for no event. */
    public static final int QUIET = -1;

    /** The table's lines. */
    public final Catalog<HappeningSpec.Entry> entries;

    private final Global drawn = integer("drawn");
    private final RandomStream random;
    private final int quietWeight;

    /** No event's first, and then each line's. */
    @Derived
    private final int[] weights;

    Fortune(State state, HappeningSpec spec) {
        super(state, "fortune");
        entries = new Catalog<>(HappeningSpec.FILE, "event", spec.events());
        random = state.random("fortune");
        quietWeight = spec.quietWeight();
        weights = new int[1 + entries.size()];
    }

    /** The floor's line of the table, or {@link #QUIET}. */
    public int number() {
        return drawn.get() - 1;
    }

    /** What happens on a floor that is not quiet. */
    public HappeningSpec.Event event() {
        return entries.get(number()).event();
    }

    void draw(int depth) {
        weights[0] = quietWeight;
        int total = quietWeight;
        for (int line = 0; line < entries.size(); line++) {
            weights[1 + line] =
                    depth >= entries.get(line).fromDepth() ? entries.get(line).weight() : 0;
            total += weights[1 + line];
        }
        drawn.set(total == 0 ? 0 : Lottery.draw(random, weights));
    }

    void clear() {
        drawn.set(0);
    }
}
