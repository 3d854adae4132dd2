package dev.rowlock.dungeon.versus;

import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.State;
import java.util.List;

/** How far the current round has come. */
public final class Round extends Globals {
    private static final List<Period> PERIODS = List.of(Period.values());

    /** Counts the match's rounds from 1. */
    public final Global number = integer("number");

    /** What is left of the fighting. It stands still while a pilot is alone, and at 0 the next lead wins. */
    public final Global ticksLeft = integer("ticksLeft");

    /** How long the {@link #period} has lasted. */
    public final Global periodTicks = integer("periodTicks");

    /** During the results, who won. */
    public final Global winner = integer("winner");

    /** 1 if the next fight goes on from the last one's scores, else 0. */
    final Global isSuspended = integer("isSuspended");

    private final Global period = enumerated("period", List.of("practice", "countdown", "fight", "results"));

    Round(State state) {
        super(state, "round");
    }

    /** What is going on. */
    public Period period() {
        return PERIODS.get(period.get());
    }

    /** Whether pilots can hurt each other, and deaths count. */
    public boolean isFight() {
        return period() == Period.FIGHT;
    }

    @SuppressWarnings("EnumOrdinal") // The column was declared in this order.
    void enter(Period next) {
        period.set(next.ordinal());
        periodTicks.set(0);
    }

    /** A part of a round. */
    public enum Period {
        /** There are fewer than two pilots. */
        PRACTICE,
        /** A rival has come, and the fight is about to start. */
        COUNTDOWN,
        /** Pilots fight for frags. */
        FIGHT,
        /** Someone has won. */
        RESULTS
    }
}
