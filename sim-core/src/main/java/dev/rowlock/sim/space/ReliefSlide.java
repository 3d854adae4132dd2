package dev.rowlock.sim.space;

import dev.rowlock.sim.math.Fixed;

/** Moves a body over a relief, by treating the nearby tiles that bar it as walls for the length of one move. */
final class ReliefSlide {
    private static final int WALK_STRIDE = Fixed.HALF;

    private final Relief relief;
    private final TileMap map;

    /** Clear between calls. */
    private final TileFlag barred;

    private final WallSlide slide;

    ReliefSlide(Relief relief) {
        this.relief = relief;
        map = relief.map;
        barred = TileFlag.scratch(map);
        slide = new WallSlide(barred);
    }

    /** How far from its start a body can touch anything, in a move that first pushes it out of an overlap. */
    static int reach(int dx, int dy, int radius) {
        return Math.abs(dx) + Math.abs(dy) + 2 * radius;
    }

    boolean fits(int x, int y, int z, int radius, Gait gait) {
        bar(x, y, z, radius, gait);
        boolean fits = slide.fits(x, y, radius);
        unbar(x, y, radius);
        return fits;
    }

    void move(int[] x, int[] y, int row, int z, int dx, int dy, int radius, Gait gait) {
        int fromX = x[row];
        int fromY = y[row];
        bar(fromX, fromY, z, reach(dx, dy, radius), gait);
        slide.move(x, y, row, dx, dy, radius);
        boolean isJammed = !slide.fits(x[row], y[row], radius) || !map.fits(x[row], y[row], radius);
        unbar(fromX, fromY, reach(dx, dy, radius));
        if (isJammed) {
            x[row] = fromX;
            y[row] = fromY;
            squeeze(x, y, row, z, dx, dy, radius, gait);
        }
    }

    int walk(int x, int y, int z, int dx, int dy, int radius, Gait gait) {
        int strides = Fixed.length(dx, dy) / WALK_STRIDE + 1;
        for (int stride = 1; stride <= strides; stride++) {
            int atX = x + Fixed.mulDiv(dx, stride, strides);
            int atY = y + Fixed.mulDiv(dy, stride, strides);
            int surface = relief.surface(atX, atY, z + gait.step());
            if (Math.abs(surface - z) > gait.step() || !fits(atX, atY, surface, radius, gait)) {
                return Relief.SKY;
            }
            z = surface;
        }
        return z;
    }

    /** A body that has dropped into too narrow a gap goes anywhere that its centre can, so that it is never stuck. */
    private void squeeze(int[] x, int[] y, int row, int z, int dx, int dy, int radius, Gait gait) {
        int fromX = x[row];
        int fromY = y[row];
        map.slide(x, y, row, dx, dy, radius);
        if (barsCentre(x[row], y[row], z, gait) && !barsCentre(fromX, fromY, z, gait)) {
            x[row] = fromX;
            y[row] = fromY;
        }
    }

    private boolean barsCentre(int x, int y, int z, Gait gait) {
        return relief.bars(Fixed.floor(x), Fixed.floor(y), x, y, z, gait);
    }

    private void bar(int x, int y, int z, int reach, Gait gait) {
        for (int tileY = Tiles.first(y, 0, reach); tileY <= Tiles.last(y, 0, reach); tileY++) {
            for (int tileX = Tiles.first(x, 0, reach); tileX <= Tiles.last(x, 0, reach); tileX++) {
                barred.set(tileX, tileY, map.walls().get(tileX, tileY) || relief.bars(tileX, tileY, x, y, z, gait));
            }
        }
    }

    private void unbar(int x, int y, int reach) {
        int left = Tiles.first(x, 0, reach);
        int top = Tiles.first(y, 0, reach);
        barred.fill(left, top, Tiles.last(x, 0, reach) - left + 1, Tiles.last(y, 0, reach) - top + 1, false);
    }
}
