package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.state.Table;

/**
 * Decides when the party moves on. The portal with the most pilots in it takes everyone: soon if all stand there, and
 * in the end if some never come. A floor with nobody left on it is given up.
 */
record Travel(Core core, Delve delve) implements Runnable {
    @Override
    public void run() {
        Journey journey = delve.journey;
        int living = core.pilots.livingCount();
        journey.ticksHere.add(1);
        if (core.stage.isHub()) {
            gather(living);
        } else if (living > 0) {
            journey.ticks.add(1);
            gather(living);
        } else {
            giveUp();
        }
    }

    private void gather(int living) {
        Journey journey = delve.journey;
        Portals portals = delve.portals;
        int portal = portals.favourite();
        if (portal == Table.NO_ROW) {
            journey.stopWaiting();
            return;
        }
        // Patience outlasts a change of favourite, so that nobody can stall the others by hopping between portals.
        boolean isGathered = portals.crowd(portal) == living;
        journey.portal.set(portal);
        journey.waitedTicks.add(1);
        journey.gatheredTicks.set(isGathered ? journey.gatheredTicks.get() + 1 : 0);
        DelveSpec.PartySpec spec = delve.spec.party();
        int wait = Ticks.of(spec.patienceSeconds()) - journey.waitedTicks.get();
        if (isGathered) {
            wait = Math.min(wait, Ticks.of(spec.gatherSeconds()) - journey.gatheredTicks.get());
        }
        journey.departureTicks.set(wait);
        if (wait <= 0) {
            delve.travel(portals.dungeon[portal], portals.depth[portal]);
        }
    }

    private void giveUp() {
        Journey journey = delve.journey;
        int ticksLeft = journey.returnTicks.get();
        journey.stopWaiting();
        journey.returnTicks.set(ticksLeft == 0 ? Ticks.of(delve.spec.party().returnSeconds()) : ticksLeft - 1);
        if (ticksLeft == 1) {
            delve.travel(journey.dungeon.get(), Portals.HOME);
        }
    }
}
