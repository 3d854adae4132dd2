package dev.rowlock.dungeon.waypoint;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Phase;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.profile.Cells;
import dev.rowlock.sim.profile.Part;
import dev.rowlock.sim.profile.ProfileLayout;
import dev.rowlock.sim.state.ColumnType;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.RowLists;

/** The deepest waypoint that each character has found in each dungeon, on each difficulty. It opens all above it too. */
public final class Waypoints extends FixedTable {
    /** Stands for no waypoint: the floor that a portal leads to anyway. */
    public static final int FIRST_FLOOR = 1;

    private static final long REACH_SQUARED = Fixed.square(Fixed.of(3));

    /** How a pilot points a dungeon's portal at a waypoint. */
    public final WaypointCommand aim;
    /** A pilot found the waypoint of this floor. */
    public final EventType found;

    private final RowLists dungeons;
    private final RowLists difficulties;
    private final RowLists floors;
    private final Core core;
    private final Delve delve;
    private final int spacing;

    /** Declares the feature, with a waypoint on every floor whose number is a multiple of the spacing. */
    public Waypoints(Core core, ProfileLayout layout, Delve delve, int spacing) {
        super(core.rules.state(), "waypoints", Pilots.SEATS);
        this.core = core;
        this.delve = delve;
        this.spacing = spacing;
        int capacity = delve.dungeons.size() * DelveSpec.MAX_DIFFICULTIES;
        dungeons = list("dungeon", delve.dungeons.ids(), capacity);
        difficulties = list("difficulty", ColumnType.INTEGER, capacity);
        floors = list("floor", ColumnType.INTEGER, capacity);
        found = GameEvents.located(core.rules, "waypointFound");
        aim = core.rules.command(new WaypointCommand(core.rules, this, delve));

        Part part = layout.list("waypoints");
        part.id("dungeon", Cells.of(dungeons), delve.dungeons.ids());
        part.number("difficulty", Cells.of(difficulties), 0, DelveSpec.MAX_DIFFICULTIES - 1);
        part.number("floor", Cells.of(floors), FIRST_FLOOR, DelveSpec.MAX_FLOORS);
        core.enrolment.onEnrol(this::clearRow);
        core.schedule.add(Phase.AFTERMATH, "waypoints", this::touch);
    }

    /** Whether the party is on a floor that has a waypoint. */
    public boolean isHere() {
        return !core.stage.isHub() && core.stage.depth.get() % spacing == 0;
    }

    /** Where it stands along x: in the middle of the room in which the party arrives. */
    public int x() {
        return delve.floor.rooms.centreX(delve.floor.entrance.get());
    }

    /** Where it stands along y. */
    public int y() {
        return delve.floor.rooms.centreY(delve.floor.entrance.get());
    }

    /** The deepest floor of a dungeon from which a pilot can start, on the party's difficulty. */
    public int deepest(int pilot, int dungeon) {
        return deepestUpTo(pilot, dungeon, delve.spec.maxDepth());
    }

    /** The same, but no deeper than a limit. */
    public int deepestUpTo(int pilot, int dungeon, int limit) {
        int position = find(pilot, dungeon);
        int floor = position == NO_ROW ? FIRST_FLOOR : Math.min(floors.get(pilot, position), limit);
        return Math.max(floor - floor % spacing, FIRST_FLOOR);
    }

    private void touch() {
        if (!isHere()) {
            return;
        }
        // One seat in each tick is often enough.
        int pilot = core.rules.tick() % Pilots.SEATS;
        int dungeon = delve.journey.dungeon.get();
        if (core.pilots.isAlive(pilot)
                && core.pilots.distanceSquared(pilot, x(), y()) <= REACH_SQUARED
                && deepest(pilot, dungeon) < core.stage.depth.get()) {
            note(pilot, dungeon, core.stage.depth.get());
        }
    }

    private void note(int pilot, int dungeon, int floor) {
        int position = find(pilot, dungeon);
        if (position != NO_ROW) {
            floors.set(pilot, position, floor);
        } else if (dungeons.add(pilot, dungeon)) {
            difficulties.add(pilot, delve.journey.difficulty.get());
            floors.add(pilot, floor);
        } else {
            return;
        }
        found.emit(pilot, x(), y());
    }

    private int find(int pilot, int dungeon) {
        for (int position = 0; position < dungeons.size(pilot); position++) {
            if (dungeons.get(pilot, position) == dungeon
                    && difficulties.get(pilot, position) == delve.journey.difficulty.get()) {
                return position;
            }
        }
        return NO_ROW;
    }
}
