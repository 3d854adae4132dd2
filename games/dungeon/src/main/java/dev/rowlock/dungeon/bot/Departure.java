package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.people.People;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;

/** Takes a bot through a portal: the one that a friend has chosen, or else the one on the party's itinerary. */
final class Departure implements Errand {
    /** How long a bot lets its friends shop, talk and heal in the hub before it goes to a portal anyway. */
    private static final int PATIENCE_TICKS = 60 * Ticks.PER_SECOND;

    /** A joiner's bot overshoots a portal's edge, and would turn back each time that it was empty for a moment. */
    private static final int FOLLOW_TICKS = 3 * Ticks.PER_SECOND;

    private final World world;
    private final int pilot;
    private final Delve delve;
    private final Quests quests;
    private final Itinerary itinerary;
    private final Timer following;
    private int friendsPortal;
    private int friendsStage;

    Departure(World world, Delve delve, int pilot) {
        Campaign campaign = world.campaign().orElseThrow();
        this.world = world;
        this.pilot = pilot;
        this.delve = delve;
        quests = campaign.quests();
        itinerary = new Itinerary(world, campaign);
        following = new Timer(world, FOLLOW_TICKS + 1);
    }

    @Override
    public boolean lead(Route route) {
        Portals portals = delve.portals;
        if (portals.size() == 0) {
            return false;
        }
        if (delve.journey.departureTicks.get() > 0 && holdsFriend(delve.journey.portal.get())) {
            friendsPortal = delve.journey.portal.get();
            friendsStage = world.stage().number.get();
            following.start();
        }
        int portal = friendsPortal;
        if (friendsStage != world.stage().number.get() || !following.isRunning()) {
            itinerary.plan();
            boolean isHub = world.stage().isHub();
            if (isHub && needsHub() && delve.journey.ticksHere.get() < PATIENCE_TICKS) {
                return route.stay();
            }
            portal = isHub ? Portals.into(itinerary.dungeon()) : onwardOrHome();
        }
        return route.toward(portals.x[portal], portals.y[portal], portals.radius / 2);
    }

    /** Whether anyone has cards to spend or someone to see, is badly hurt, or is watching. */
    private boolean needsHub() {
        Pilots pilots = world.pilots();
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isPresent(pilot) && (isUnfit(pilot) || hasBusiness(pilot))) {
                return true;
            }
        }
        return false;
    }

    private boolean isUnfit(int pilot) {
        Pilots pilots = world.pilots();
        return !pilots.isAlive(pilot) || pilots.hp[pilot] < pilots.maxHp(pilot) / 4 * 3;
    }

    private boolean hasBusiness(int pilot) {
        return world.arsenal().hands.picksOwed(pilot) > 0
                || quests.dealings.nextCall(pilot) != People.NOBODY
                || quests.talks.partnerOf(pilot) != People.NOBODY
                || quests.finale.isRolling(pilot);
    }

    private int onwardOrHome() {
        boolean isElsewhere = itinerary.isQuest() && itinerary.dungeon() != delve.journey.dungeon.get();
        // The way down is worth taking for its waypoint, if a quest lies deeper.
        boolean isDeeper =
                itinerary.isQuest() && itinerary.floor() > world.stage().depth.get();
        boolean goesHome = isElsewhere || (!isDeeper && needsHub());
        for (int portal = 0; portal < delve.portals.size(); portal++) {
            if (Portals.isHomeward(delve.portals.depth[portal]) == goesHome) {
                return portal;
            }
        }
        return 0;
    }

    /** A portal that the bot is only crossing by itself is nobody's choice. */
    private boolean holdsFriend(int portal) {
        for (int other = 0; other < Pilots.SEATS; other++) {
            if (other != pilot && world.pilots().isAlive(other) && delve.portals.holds(portal, other)) {
                return true;
            }
        }
        return false;
    }
}
