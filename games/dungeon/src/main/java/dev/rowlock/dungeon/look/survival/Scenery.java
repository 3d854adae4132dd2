package dev.rowlock.dungeon.look.survival;

import dev.rowlock.dungeon.look.mode.Props;
import dev.rowlock.dungeon.look.mode.Stone;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.space.TileFlag;
import dev.rowlock.sim.space.TileMap;
import java.util.List;

/** Dresses the arena, in another stone for each run, with a beacon on each pillar. */
final class Scenery {
    private static final List<Stone> STONES = List.of(
            Stone.dressed(0x2B2F45, 0x464C6C, 0x5C8DFF),
            Stone.dressed(0x27373A, 0x3F5A5A, 0x35C9A8),
            Stone.dressed(0x342E42, 0x514A68, 0x8F7BFF));

    /** The radii, in tiles, of the rings that are inlaid around the middle. */
    private static final int[] INLAYS = {3, 11, 19};

    private final World world;
    private final TileMap map;
    private final Scene scene;
    private final Props beacons;
    private int dressedRun = -1;

    Scenery(World world, Scene scene) {
        this.world = world;
        this.scene = scene;
        map = world.map();
        beacons = new Props(scene, Props.BEACON, 6, 0.4f);
        scene.terrain().reset(map.width(), map.height(), TileStyle.FLOOR);
    }

    void drawBeacons() {
        beacons.draw();
    }

    /** Comes first in a frame, since a new arena is a cut. */
    void drawArena() {
        int run = world.stage().number.get();
        if (run == dressedRun) {
            return;
        }
        dressedRun = run;
        scene.cut();
        beacons.clear();
        Stone stone = STONES.get(Math.floorMod(run - 1, STONES.size()));
        TileFlag walls = map.walls();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                scene.terrain().set(x, y, stone.styleAt(walls, x, y, isInlaid(x, y)));
                if (walls.get(x, y) && !walls.get(x - 1, y) && !walls.get(x, y - 1)) {
                    beacons.place(
                            Fixed.of(x) + Fixed.HALF * wallLength(x, y, 1, 0),
                            Fixed.of(y) + Fixed.HALF * wallLength(x, y, 0, 1),
                            stone.glow());
                }
            }
        }
    }

    private boolean isInlaid(int x, int y) {
        double distance = Math.hypot(x + 0.5 - map.width() / 2.0, y + 0.5 - map.height() / 2.0);
        for (int radius : INLAYS) {
            if (Math.abs(distance - radius) < 0.6) {
                return true;
            }
        }
        return false;
    }

    private int wallLength(int left, int top, int stepX, int stepY) {
        int length = 1;
        int limit = stepX * (map.width() - left) + stepY * (map.height() - top);
        while (length < limit && map.walls().get(left + stepX * length, top + stepY * length)) {
            length++;
        }
        return length;
    }
}
