package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.floor.Rooms;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.Derived;

/**
 * Builds in a square room by a plan that may be mirrored or turned. A plan counts whole tiles from the top left. Tunnels
 * come in between 7 and 11 along each wall, and the party arrives where those lanes cross.
 */
final class Site {
    static final int SIDE = 18;

    private final Land land;

    @Derived
    private int roomLeft, roomTop;
    @Derived
    private boolean flipsX, flipsY, swapsAxes;

    /** The latest box, on the map. */
    @Derived
    private int left, top, width, height;

    Site(Land land) {
        this.land = land;
    }

    void begin(Rooms rooms, int room, boolean flipX, boolean flipY, boolean swapAxes) {
        roomLeft = rooms.left[room];
        roomTop = rooms.top[room];
        flipsX = flipX;
        flipsY = flipY;
        swapsAxes = swapAxes;
    }

    /** Builds from now on as in a mirror that swaps the plan's left and right. */
    void mirrorX() {
        flipsX = !flipsX;
    }

    /** The same for its top and bottom. */
    void mirrorY() {
        flipsY = !flipsY;
    }

    /** Chooses the box, from one corner to just short of the other, for the next thing to be built on. */
    Site box(int fromX, int fromY, int toX, int toY) {
        int x = flipsX ? SIDE - toX : fromX;
        int y = flipsY ? SIDE - toY : fromY;
        left = roomLeft + (swapsAxes ? y : x);
        top = roomTop + (swapsAxes ? x : y);
        width = swapsAxes ? toY - fromY : toX - fromX;
        height = swapsAxes ? toX - fromX : toY - fromY;
        return this;
    }

    void raise(int level) {
        land.raise(left, top, width, height, level);
    }

    void ramp(int level, int towardX, int towardY) {
        int x = flipsX ? -towardX : towardX;
        int y = flipsY ? -towardY : towardY;
        land.ramp(left, top, width, height, level, swapsAxes ? y : x, swapsAxes ? x : y);
    }

    void platform(int level) {
        land.platform(left, top, width, height, level);
    }

    void lava() {
        land.lava(left, top, width, height);
    }

    void pad(int x, int y, int level) {
        box(x, y, x + 1, y + 1);
        land.pad(left, top, level);
    }
}
