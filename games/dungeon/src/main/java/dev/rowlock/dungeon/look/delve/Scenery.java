package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.floor.Blueprint;
import dev.rowlock.dungeon.floor.Caverns;
import dev.rowlock.dungeon.floor.FloorStyle;
import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.height.Foundry;
import dev.rowlock.dungeon.height.Storeys;
import dev.rowlock.dungeon.look.mode.Props;
import dev.rowlock.dungeon.look.mode.Stone;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.space.TileFlag;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Table;

/** Dresses the hub and each floor in stone, and stands lights and ornaments about them. */
final class Scenery {
    private static final int LAMP_SPACING = 7;
    private static final Stone SLATE = Stone.dressed(0x222A38, 0x4C5A76, 0xBFE0FF);
    private static final Stone BASALT = Stone.dressed(0x2A2426, 0x4A3836, 0xFF9A4A);

    private final Delve delve;
    private final Stage stage;
    private final TileFlag walls;
    private final Rooms rooms;
    private final Scene scene;
    private final Props braziers, beacons, crystals, crags, fungi, rubble, bones;
    private final Props[] props;

    // A replay's seek, or a corrected prediction, can bring another place with the same number.
    private int dressedNumber = -1;
    private int dressedDungeon;
    private int dressedDepth;

    Scenery(World world, Delve delve, Scene scene) {
        this.delve = delve;
        this.scene = scene;
        stage = world.stage();
        walls = stage.map.walls();
        rooms = delve.floor.rooms;
        braziers = new Props(scene, Ornaments.BRAZIER, 5, 0.27f);
        beacons = new Props(scene, Props.BEACON, 6, 0.3f);
        crystals = new Props(scene, Ornaments.CRYSTALS, 6.5f, 0.45f);
        crags = new Props(scene, Ornaments.CRAG);
        fungi = new Props(scene, Ornaments.FUNGI);
        rubble = new Props(scene, Ornaments.RUBBLE);
        bones = new Props(scene, Ornaments.BONES);
        props = new Props[] {braziers, beacons, crystals, crags, fungi, rubble, bones};
        scene.terrain().reset(stage.map.width(), stage.map.height(), Stone.BEDROCK);
    }

    void drawProps() {
        for (Props kind : props) {
            kind.draw();
        }
    }

    /** Comes first in a frame, since a new place is a cut. */
    void drawPlace() {
        int dungeon = delve.journey.dungeon.get();
        if (stage.number.get() == dressedNumber && dungeon == dressedDungeon && stage.depth.get() == dressedDepth) {
            return;
        }
        dressedNumber = stage.number.get();
        dressedDungeon = dungeon;
        dressedDepth = stage.depth.get();
        scene.cut();
        scene.terrain().reset(stage.map.width(), stage.map.height(), Stone.BEDROCK);
        for (Props kind : props) {
            kind.clear();
        }
        if (stage.isHub()) {
            dressPlan(delve.hub.plan, delve.hub.left, delve.hub.top, Hues.HUB);
        } else {
            dressFloor(delve.dungeons.get(dungeon));
        }
    }

    private void dressFloor(DelveSpec.Dungeon dungeon) {
        Hues hues = Hues.of(dungeon);
        FloorStyle style = delve.floor.styles.get(delve.floor.style.get());
        Stone masonry = style instanceof Storeys ? SLATE : style instanceof Foundry ? BASALT : hues.rooms();
        for (int y = 0; y < stage.map.height(); y++) {
            for (int x = 0; x < stage.map.width(); x++) {
                if (style instanceof Caverns) {
                    dressCavern(x, y, hues.caverns());
                } else {
                    dressChamber(x, y, masonry);
                }
            }
        }
        dressPlan(dungeon.lair().plan(), rooms.left[Rooms.LAIR] - 1, rooms.top[Rooms.LAIR] - 1, hues.lair());
    }

    private void dressPlan(Blueprint plan, int left, int top, Stone stone) {
        for (int y = top; y < top + plan.height(); y++) {
            for (int x = left; x < left + plan.width(); x++) {
                char tile = plan.at(x - left, y - top);
                scene.terrain().set(x, y, stone.styleAt(walls, x, y, tile == Blueprint.INLAY));
                if (tile == Blueprint.LAMP) {
                    stand(braziers, x, y, stone.glow());
                }
            }
        }
    }

    private void dressChamber(int x, int y, Stone stone) {
        if (walls.get(x, y)) {
            scene.terrain().set(x, y, stone.styleAt(walls, x, y, false));
            if (bearsLamp(x, y)) {
                stand(beacons, x, y, stone.glow());
            }
            return;
        }
        int room = roomAt(x, y);
        scene.terrain().set(x, y, stone.styleAt(walls, x, y, room == Table.NO_ROW || isOnMedallion(room, x, y)));
        int roll = Stone.roll(y, x);
        if (room != Rooms.LAIR && isEdge(x, y) && roll < 9 && stage.land.groundAt(Fixed.of(x), Fixed.of(y)) == 0) {
            stand(roll < 3 ? bones : rubble, x, y, stone.wall().color());
        }
    }

    private void dressCavern(int x, int y, Stone stone) {
        boolean isMossy = Stone.roll(x / 3, y / 3) + Stone.roll((x + 1) / 2, (y + 1) / 2) < 65;
        scene.terrain().set(x, y, stone.styleAt(walls, x, y, isMossy));
        if (!isEdge(x, y) || isInLair(x, y)) {
            return;
        }
        int roll = Stone.roll(y, x);
        if (walls.get(x, y) && roll < 25) {
            boolean isLit = roll < 5;
            stand(
                    isLit ? crystals : crags,
                    x,
                    y,
                    isLit ? stone.glow() : stone.wall().color());
        } else if (!walls.get(x, y) && roll < 20) {
            stand(
                    isMossy ? fungi : rubble,
                    x,
                    y,
                    isMossy ? stone.glow() : stone.wall().color());
        }
    }

    /** Lamps stand at even spaces along each room's straight walls. */
    private boolean bearsLamp(int x, int y) {
        boolean facesAcross = !walls.get(x - 1, y) || !walls.get(x + 1, y);
        boolean facesDown = !walls.get(x, y - 1) || !walls.get(x, y + 1);
        if (facesAcross == facesDown || isInLair(x, y)) {
            return false;
        }
        int room =
                facesDown ? Math.max(roomAt(x, y - 1), roomAt(x, y + 1)) : Math.max(roomAt(x - 1, y), roomAt(x + 1, y));
        if (room <= Rooms.LAIR) {
            return false;
        }
        int fromMiddle = facesDown ? x - Fixed.floor(rooms.centreX(room)) : y - Fixed.floor(rooms.centreY(room));
        return Math.floorMod(fromMiddle, LAMP_SPACING) == LAMP_SPACING / 2;
    }

    /** Each room has a ring, a diamond or a square inlaid round its middle. */
    private boolean isOnMedallion(int room, int x, int y) {
        float across = Math.abs(x + 0.5f - Units.tiles(rooms.centreX(room)));
        float down = Math.abs(y + 0.5f - Units.tiles(rooms.centreY(room)));
        return switch (room % 3) {
            case 0 -> Math.abs(Math.hypot(across, down) - 2.6) < 0.6;
            case 1 -> across + down == 3 || across + down == 1;
            default -> Math.max(across, down) == 1.5f;
        };
    }

    /** Whether a tile is a wall beside floor, or floor beside a wall. */
    private boolean isEdge(int x, int y) {
        boolean isWall = walls.get(x, y);
        return walls.get(x - 1, y) != isWall
                || walls.get(x + 1, y) != isWall
                || walls.get(x, y - 1) != isWall
                || walls.get(x, y + 1) != isWall;
    }

    /** Its outer wall included. */
    private boolean isInLair(int x, int y) {
        return rooms.holds(Rooms.LAIR, x - 1, y - 1)
                || rooms.holds(Rooms.LAIR, x + 1, y - 1)
                || rooms.holds(Rooms.LAIR, x - 1, y + 1)
                || rooms.holds(Rooms.LAIR, x + 1, y + 1);
    }

    private int roomAt(int x, int y) {
        return rooms.at(Fixed.of(x), Fixed.of(y));
    }

    private static void stand(Props kind, int x, int y, int color) {
        kind.place(TileMap.centreOf(x), TileMap.centreOf(y), color);
    }
}
