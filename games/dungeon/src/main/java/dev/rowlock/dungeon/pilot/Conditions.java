package dev.rowlock.dungeon.pilot;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** What holds each pilot back for a while. Each lasts for as long as its column is positive. */
public final class Conditions extends FixedTable {
    /** A pinned pilot can neither walk nor dash. */
    public final int[] pinnedTicks = integer("pinnedTicks");
    /** A silenced pilot cannot use a drone or a skill. */
    public final int[] silencedTicks = integer("silencedTicks");
    /** A stunned pilot can do nothing. */
    public final int[] stunnedTicks = integer("stunnedTicks");

    Conditions(State state) {
        super(state, "conditions", Pilots.SEATS);
    }

    /** Whether a pilot is free to walk and dash. */
    public boolean canMove(int pilot) {
        return pinnedTicks[pilot] == 0 && stunnedTicks[pilot] == 0;
    }

    /** Runs every condition down by a tick. */
    public void wearOff() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            pinnedTicks[pilot] = Ticks.countDown(pinnedTicks[pilot]);
            silencedTicks[pilot] = Ticks.countDown(silencedTicks[pilot]);
            stunnedTicks[pilot] = Ticks.countDown(stunnedTicks[pilot]);
        }
    }
}
