package dev.rowlock.dungeon.waypoint;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.profile.Field;

/** A pilot at the waystone points a dungeon's portal at one of their waypoints, for the whole party. */
public final class WaypointCommand extends CommandType {
    /** Its number in {@link Delve#dungeons}. */
    public final Field dungeon;
    /** The waypoint's floor, or the first. */
    public final Field floor;
    /** A pilot pointed a dungeon's portal somewhere new. */
    public final EventType aimed;

    private final Waypoints waypoints;
    private final Delve delve;

    WaypointCommand(Rules rules, Waypoints waypoints, Delve delve) {
        super("waypoint", Sender.PILOT);
        this.waypoints = waypoints;
        this.delve = delve;
        dungeon = integer("dungeon", 0, delve.dungeons.size() - 1);
        floor = integer("floor", Waypoints.FIRST_FLOOR, DelveSpec.MAX_FLOORS);
        aimed = rules.event("portalAimed").enumerated("dungeon", delve.dungeons.ids());
    }

    @Override
    protected boolean isValid(Command command) {
        int wanted = command.get(floor);
        return delve.hub.isAtWaystone(command.sender())
                && wanted <= delve.spec.maxDepth()
                && waypoints.deepestUpTo(command.sender(), command.get(dungeon), wanted) == wanted;
    }

    @Override
    protected void apply(Command command) {
        int portal = Portals.into(command.get(dungeon));
        if (delve.portals.depth[portal] != command.get(floor)) {
            delve.portals.depth[portal] = command.get(floor);
            delve.journey.stopWaiting();
            aimed.emit(command.sender(), command.get(dungeon));
        }
    }
}
