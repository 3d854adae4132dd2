package dev.rowlock.dungeon.delve;

import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.State;
import java.util.List;

/** The party's current trip below, or in the hub its last, and how near it is to moving on. */
public final class Journey extends Globals {
    /** Counts the match's trips from 1. */
    public final Global number = integer("number");

    /** Its number in {@link Delve#dungeons}. */
    public final Global dungeon;

    /** Its place in {@link DelveSpec#difficulties}, from 0. In the hub it is the one chosen for the next trip. */
    public final Global difficulty = integer("difficulty");

    /** How long it has lasted, and how long the party has been in this place. */
    public final Global ticks = integer("ticks"), ticksHere = integer("ticksHere");

    /** The deepest floor that it has reached, and the bosses that it has killed. */
    public final Global depth = integer("depth"), bossesSlain = integer("bossesSlain");

    /** The row of the portal that is about to take the party, while {@link #departureTicks} is positive. */
    public final Global portal = integer("portal");

    /** The wait for that portal, or zero if nobody stands in one. */
    public final Global departureTicks = integer("departureTicks");

    /** Once nobody is left on the floor, the wait for the return; otherwise zero. */
    public final Global returnTicks = integer("returnTicks");

    /** How long some of the party have stood in that portal, and how long all of it has. */
    final Global waitedTicks = integer("waitedTicks"), gatheredTicks = integer("gatheredTicks");

    final Global bossDead = integer("bossDead"), viaCredits = integer("viaCredits");

    Journey(State state, List<String> dungeonIds) {
        super(state, "journey");
        dungeon = enumerated("dungeon", dungeonIds);
    }

    /** Whether the party is on a floor whose boss is dead. */
    public boolean isBossDead() {
        return bossDead.get() != 0;
    }

    /** Whether the party is in the hub, and came there through a portal to the credits. */
    public boolean cameViaCredits() {
        return viaCredits.get() != 0;
    }

    void setOut() {
        number.add(1);
        ticks.set(0);
        bossesSlain.set(0);
    }

    void arrive() {
        ticksHere.set(0);
        returnTicks.set(0);
        bossDead.set(0);
        stopWaiting();
    }

    /** Starts the wait for a portal over, so that whoever stands in one has time to step out. */
    public void stopWaiting() {
        departureTicks.set(0);
        waitedTicks.set(0);
        gatheredTicks.set(0);
    }
}
