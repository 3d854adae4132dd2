package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.look.TileStyle.Texture;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.space.TileMap;
import java.util.List;

/**
 * Dresses the arena, in another stone for each run. The floor is dark and cool, so that threats stand out, and the
 * walls are low, so that they hide nothing.
 */
final class Scenery {
    private static final List<Stone> STONES = List.of(
            Stone.of(0x2B2F45, 0x464C6C, 0x5C8DFF),
            Stone.of(0x27373A, 0x3F5A5A, 0x35C9A8),
            Stone.of(0x342E42, 0x514A68, 0x8F7BFF));

    /** The radii, in tiles, of the rings that are inlaid around the middle. */
    private static final int[] INLAYS = {3, 11, 19};

    private final World world;
    private final TileMap map;
    private final Scene scene;
    private final Beacons beacons;
    private int dressedRun = -1;

    Scenery(World world, Scene scene) {
        this.world = world;
        this.scene = scene;
        map = world.map();
        beacons = new Beacons(map, scene);
        scene.terrain().reset(map.width(), map.height(), TileStyle.FLOOR);
    }

    /** Comes last in a frame, since its lights matter least. */
    void drawBeacons() {
        beacons.draw();
    }

    /** Comes first in a frame, since a new arena is a cut. */
    void drawArena() {
        int run = world.run().number.get();
        if (run == dressedRun) {
            return;
        }
        dressedRun = run;
        scene.cut();

        Stone stone = STONES.get(Math.floorMod(run - 1, STONES.size()));
        beacons.placeOnPillars(stone.glow);
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                scene.terrain().set(x, y, styleAt(x, y, stone));
            }
        }
    }

    private TileStyle styleAt(int x, int y, Stone stone) {
        if (map.walls().get(x, y)) {
            return isCorner(x, y) ? stone.post : stone.wall;
        }
        int roll = roll(x, y);
        if (isInlaid(x, y)) {
            return roll < 12 ? stone.rune : stone.inlay;
        }
        if (roll < 6) {
            return stone.cracked;
        }
        return roll < 35 ? stone.worn : stone.floor;
    }

    private boolean isCorner(int x, int y) {
        boolean endsAcross = !map.walls().get(x - 1, y) || !map.walls().get(x + 1, y);
        boolean endsDown = !map.walls().get(x, y - 1) || !map.walls().get(x, y + 1);
        return endsAcross && endsDown;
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

    /** A number from 0 to 99 that looks random and depends only on the tile. */
    private static int roll(int x, int y) {
        int hash = (x * 0x9E3779B9 ^ y * 0x85EBCA6B) * 0xC2B2AE35;
        return (hash >>> 16) % 100;
    }

    private record Stone(
            TileStyle floor,
            TileStyle worn,
            TileStyle cracked,
            TileStyle inlay,
            TileStyle rune,
            TileStyle wall,
            TileStyle post,
            int glow) {
        static Stone of(int floor, int wall, int glow) {
            int seam = darker(floor, 0.35f);
            int inlay = Colors.mix(floor, wall, 0.3f);
            return new Stone(
                    new TileStyle(' ', floor, 0, Texture.SLABS, seam),
                    new TileStyle(' ', darker(floor, 0.08f), 0, Texture.SLABS, seam),
                    new TileStyle('.', darker(floor, 0.05f), 0, Texture.CRACKED, seam),
                    new TileStyle(' ', inlay, 0, Texture.BRICKS, seam),
                    new TileStyle('.', inlay, 0, Texture.RUNE, Colors.mix(inlay, glow, 0.35f)),
                    new TileStyle('#', wall, 0.6f, Texture.BRICKS, darker(wall, 0.35f)),
                    new TileStyle(
                            '#',
                            Colors.mix(wall, Colors.WHITE, 0.08f),
                            0.8f,
                            Texture.RUNE,
                            Colors.mix(wall, glow, 0.5f)),
                    glow);
        }

        private static int darker(int color, float share) {
            return Colors.mix(color, 0, share);
        }
    }
}
