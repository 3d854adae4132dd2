package dev.rowlock.dungeon.hub;

import dev.rowlock.dungeon.floor.Blueprint;

/**
 * The hub, as content draws it.
 *
 * @param plan with a mark for the start, the dummy, the waystone and each station, and a digit for each place that a portal can take
 * @param dummy the id of the enemy that stands there to be shot at
 */
public record HubSpec(Blueprint plan, String dummy) {
    static final char START = '@';
    static final char DUMMY = 'D';
    static final char WAYSTONE = 'W';

    /** The marks of the stations, in the order in which they are declared. */
    static final String STATIONS = "KSAHQ";

    private static final String PORTALS = "123456789";

    /** Requires each mark once, and room for a party at the start and on each portal. */
    public HubSpec {
        var once = new StringBuilder(STATIONS).append(START).append(DUMMY).append(WAYSTONE);
        for (int number = 1; number <= PORTALS.length(); number++) {
            char portal = portalMark(number);
            if (plan.rowOf(portal) >= 0) {
                once.append(portal);
                plan.requireRoomAround(portal, 1);
            }
        }
        plan.requireMarks(once.toString(), "");
        plan.requireRoomAround(START, 2);
        plan.requireRoomAround(DUMMY, 1);
    }

    /** Whether the plan has a place for a portal, from 1 to 9. */
    public boolean hasPortal(int number) {
        return plan.rowOf(portalMark(number)) >= 0;
    }

    static char portalMark(int number) {
        return PORTALS.charAt(number - 1);
    }
}
