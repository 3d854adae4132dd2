package dev.rowlock.cli.image;

import dev.rowlock.sim.scene.Terrain;
import java.awt.Rectangle;
import java.awt.geom.Area;

/** Raised ground is painted with the floor, before all that stands. This cuts it out of whatever it should hide. */
record Ledges(Canvas canvas, Projection projection, Terrain terrain) {
    /** Ground that is less than this above a thing's foot is a step, or the ramp that it stands on. */
    private static final float STEP_TILES = 0.45f;

    private static final int ROWS_IN_FRONT = 5;

    /** The same solid, for a thing at a place that reaches so many tiles from it, behind the higher ground in front. */
    Solid hide(Solid solid, float x, float y, float elevation, float reach) {
        var hidden = new Area();
        for (int row = (int) y + 1; !terrain.isFlat() && row <= y + reach + ROWS_IN_FRONT; row++) {
            for (int column = (int) (x - reach); column <= x + reach; column++) {
                if (!terrain.isWall(column, row) && terrain.elevation(column, row, 0.5f, 0) > elevation + STEP_TILES) {
                    hidden.add(outline(column, row, elevation));
                }
            }
        }
        if (hidden.isEmpty()) {
            return solid;
        }
        var shown = new Area(new Rectangle(canvas.width, canvas.height));
        shown.subtract(hidden);
        return new Solid(solid.storey(), solid.nearness(), () -> canvas.within(shown, solid.painting()));
    }

    private Area outline(int column, int row, float foot) {
        int left = Math.round(projection.x(column));
        int top = Math.round(projection.y(row, terrain.elevation(column, row, 0.5f, 0)));
        int right = Math.round(projection.x(column + 1f));
        return new Area(new Rectangle(left, top, right - left, Math.round(projection.y(row + 1f, foot)) - top));
    }
}
