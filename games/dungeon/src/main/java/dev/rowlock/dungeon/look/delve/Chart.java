package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.floor.Floor;
import dev.rowlock.dungeon.floor.Legs;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Minimap;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.state.Table;

/** Fills the minimap with the rooms that the party has visited and the tunnels that leave them. */
final class Chart {
    private static final float NEAR_TILES = 64;

    /** Half the widest tunnel, and the farthest that one strays. */
    private static final int LEG_REACH = 4;

    private final Delve delve;
    private final Rooms rooms;
    private final Legs legs;
    private final Pilots pilots;
    private final PortalFigures portalFigures;
    private final boolean[] showsAll = new boolean[Pilots.SEATS];

    Chart(World world, Delve delve, PortalFigures portalFigures) {
        this.delve = delve;
        this.portalFigures = portalFigures;
        rooms = delve.floor.rooms;
        legs = delve.floor.legs;
        pilots = world.pilots();
    }

    /** Switches a pilot's map between their surroundings and the whole floor. */
    void zoom(int pilot) {
        showsAll[pilot] = !showsAll[pilot];
    }

    void compose(View view) {
        Minimap map = view.minimap();
        if (showsAll[view.pilot()]) {
            map.show(Floor.MAP_SIDE / 2f, Floor.MAP_SIDE / 2f, Floor.MAP_SIDE);
        } else {
            map.show(view.camera().x(), view.camera().y(), NEAR_TILES);
        }
        reveal(map);
        if (rooms.visited[Rooms.LAIR] != 0 && !delve.journey.isBossDead()) {
            dot(map, rooms.centreX(Rooms.LAIR), rooms.centreY(Rooms.LAIR), 1.6f, Palette.DANGER);
        }
        for (int portal = 0; portal < delve.portals.size(); portal++) {
            dot(map, delve.portals.x[portal], delve.portals.y[portal], 1.4f, portalFigures.colorOf(portal));
        }
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                dot(map, pilots.x[pilot], pilots.y[pilot], 1, Colors.ofPilot(pilot));
            }
        }
    }

    /** From the state in every frame, so that a late joiner and a replay that seeks show the same. */
    private void reveal(Minimap map) {
        map.forget();
        for (int room = 0; room < rooms.size(); room++) {
            if (rooms.visited[room] != 0) {
                map.reveal(rooms.left[room] - 1, rooms.top[room] - 1, rooms.width[room] + 2, rooms.height[room] + 2);
            }
        }
        for (int leg = 0; leg < legs.size(); leg++) {
            if (isKnown(leg)) {
                map.reveal(
                        Math.min(legs.fromX[leg], legs.toX[leg]) - LEG_REACH,
                        Math.min(legs.fromY[leg], legs.toY[leg]) - LEG_REACH,
                        Math.abs(legs.toX[leg] - legs.fromX[leg]) + 2 * LEG_REACH,
                        Math.abs(legs.toY[leg] - legs.fromY[leg]) + 2 * LEG_REACH);
            }
        }
    }

    /** A leg that starts in a room is known with that room, and one that lies between two with either. */
    private boolean isKnown(int leg) {
        int start = rooms.at(Fixed.of(legs.fromX[leg]), Fixed.of(legs.fromY[leg]));
        if (start != Table.NO_ROW) {
            return rooms.visited[start] != 0;
        }
        return rooms.visited[legs.room[leg]] != 0 || rooms.visited[legs.otherRoom[leg]] != 0;
    }

    private static void dot(Minimap map, int x, int y, float size, int color) {
        map.dot(Units.tiles(x), Units.tiles(y), size, color);
    }
}
