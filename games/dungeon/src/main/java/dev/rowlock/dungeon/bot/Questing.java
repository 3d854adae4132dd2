package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.quest.Dealings;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.quest.Relics;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Takes quests and hands them in, uses the relics that it comes across, and points portals at waypoints. */
final class Questing implements Errand, Habit {
    /** A brisk reader's pace, and longer than a command takes to come back. */
    private static final int SEND_EVERY_TICKS = Ticks.PER_SECOND / 2;

    private static final int CLOSE = Fixed.ratio(5, 4);

    private final World world;
    private final Delve delve;
    private final Quests quests;
    private final People people;
    private final Itinerary itinerary;
    private final int pilot;
    private final Command interact;
    private final Command aim;
    private final Timer patience;

    Questing(World world, Campaign campaign, int pilot) {
        this.world = world;
        this.pilot = pilot;
        delve = campaign.delve();
        quests = campaign.quests();
        people = quests.talks.people;
        itinerary = new Itinerary(world, campaign);
        interact = quests.interact.newCommand();
        aim = quests.waypoints.aim.newCommand();
        patience = new Timer(world, SEND_EVERY_TICKS);
    }

    @Override
    public boolean lead(Route route) {
        if (!world.stage().isHub()) {
            int relic = relicInVisitedRoom();
            return relic != Table.NO_ROW && route.toward(quests.relics.x[relic], quests.relics.y[relic], CLOSE);
        }
        if (quests.finale.isRolling(pilot) || quests.talks.partnerOf(pilot) != People.NOBODY) {
            return route.stay();
        }
        int person = quests.dealings.nextCall(pilot);
        if (person != People.NOBODY) {
            return route.toward(people.x[person], people.y[person], CLOSE);
        }
        return hasShortcut() && route.toward(delve.hub.waystoneX(), delve.hub.waystoneY(), CLOSE);
    }

    @Override
    public void practise(int target, Intent intent) {
        if (patience.isRunning()) {
            return;
        }
        if (wantsToInteract()) {
            send(interact, intent);
        } else if (delve.hub.isAtWaystone(pilot) && quests.dealings.nextCall(pilot) == People.NOBODY && hasShortcut()) {
            send(
                    aim.set(quests.waypoints.aim.dungeon, itinerary.dungeon())
                            .set(quests.waypoints.aim.floor, waypoint()),
                    intent);
        }
    }

    private void send(Command command, Intent intent) {
        if (intent.send(command)) {
            patience.start();
        }
    }

    private boolean wantsToInteract() {
        if (!world.stage().isHub()) {
            return quests.relics.beside(pilot) != Table.NO_ROW;
        }
        int person = people.beside(pilot);
        return quests.talks.partnerOf(pilot) != People.NOBODY
                || (person != People.NOBODY
                        && !quests.finale.isRolling(pilot)
                        && quests.dealings.between(pilot, person) != Dealings.Business.NONE);
    }

    /** Whether the bot knows a waypoint nearer the party's goal than where the portal leads, and nobody is leaving yet. */
    private boolean hasShortcut() {
        itinerary.plan();
        return delve.journey.departureTicks.get() == 0
                && waypoint() > delve.portals.depth[Portals.into(itinerary.dungeon())];
    }

    private int waypoint() {
        return quests.waypoints.deepestUpTo(pilot, itinerary.dungeon(), itinerary.floor());
    }

    /** The party comes to the other rooms together, as it explores. */
    private int relicInVisitedRoom() {
        Relics relics = quests.relics;
        for (int relic = 0; relic < relics.size(); relic++) {
            if (!relics.isUsed(relic) && delve.floor.rooms.visited[relics.room[relic]] != 0) {
                return relic;
            }
        }
        return Table.NO_ROW;
    }
}
