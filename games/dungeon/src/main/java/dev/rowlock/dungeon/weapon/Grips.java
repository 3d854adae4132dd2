package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;

/** What each pilot is doing with their guns. */
public final class Grips extends FixedTable {
    /** The slot in hand. */
    public final int[] slot = integer("slot");
    /** The wait for the next shot. A switch does not shorten it. */
    public final int[] cooldownTicks = integer("cooldownTicks");
    /** What is left of the reload in progress. */
    public final int[] reloadTicks = integer("reloadTicks");
    /** 1 if the trigger was held in the last tick. */
    public final int[] wasFiring = integer("wasFiring");
    /** 1 if the trigger has been refused since it was pulled or last fired. */
    public final int[] wasRefused = integer("wasRefused");

    Grips(State state) {
        super(state, "grips", Pilots.SEATS);
    }

    /** Takes a slot in hand, which cancels a reload. */
    public void draw(int pilot, int newSlot) {
        slot[pilot] = newSlot;
        reloadTicks[pilot] = 0;
    }
}
