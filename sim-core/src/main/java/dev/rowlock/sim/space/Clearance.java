package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;

/**
 * How much room there is at each tile: the side of the largest open square that has the tile as its lowest corner. A
 * body fits in the middle of any square as wide as itself, so one field serves bodies of every size. It is not state:
 * call {@link #update} in every tick before reading it.
 */
public final class Clearance {
    private final TileMap map;
    private final short[] sides;
    private final long[] knownWalls;

    /** A field over a map's walls as they are now. */
    public Clearance(TileMap map) {
        this.map = map;
        sides = new short[map.width() * map.height()];
        knownWalls = new long[map.walls().words.length];
        rebuild();
    }

    /** The side, in whole tiles, of the smallest square that holds a body. */
    public static int sideFor(int radius) {
        return Math.max(Fixed.ceil(2 * radius), 1);
    }

    /** Catches up with the walls, however they changed. If they have not, it only compares them and returns false. */
    public boolean update() {
        boolean haveChanged = !Arrays.equals(map.walls().words, knownWalls);
        if (haveChanged) {
            rebuild();
        }
        return haveChanged;
    }

    /** The side of the largest open square that reaches from a tile toward +x and +y: zero in a wall or off the map. */
    public int side(int tileX, int tileY) {
        boolean inside = (tileX | tileY) >= 0 && tileX < map.width() && tileY < map.height();
        return inside ? sides[tileY * map.width() + tileX] : 0;
    }

    /** The {@link #side} at a tile that is on the map, by its index. */
    int sideOf(int tile) {
        return sides[tile];
    }

    private void rebuild() {
        System.arraycopy(map.walls().words, 0, knownWalls, 0, knownWalls.length);
        for (int y = map.height() - 1; y >= 0; y--) {
            rebuildLine(y);
        }
    }

    private void rebuildLine(int y) {
        TileFlag walls = map.walls();
        int width = map.width();
        boolean isLast = y == map.height() - 1;
        int beside = 0;
        int belowBeside = 0;
        for (int x = width - 1; x >= 0; x--) {
            int below = isLast ? 0 : sides[(y + 1) * width + x];
            beside = walls.get(x, y) ? 0 : 1 + Math.min(Math.min(beside, below), belowBeside);
            belowBeside = below;
            sides[y * width + x] = (short) beside;
        }
    }
}
