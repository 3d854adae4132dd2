package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Ticks;

/** Keeps bodies on the land, or lets them fall to it. */
final class Gravity {
    private final Land land;

    /** What a fall gains in each tick, in tiles a tick. */
    private final int pull;

    Gravity(Land land, HeightSpec spec) {
        this.land = land;
        pull = Ticks.shareOf(Ticks.shareOf(spec.gravity()));
    }

    /** Moves one row of a table up or down by a tick, and returns whether it then stands. One that stood follows steps. */
    boolean settle(int x, int y, int[] z, int[] vz, int row, boolean stood) {
        int footing = land.footing(x, y, z[row]);
        // Half the pull puts every tick on the true parabola.
        int next = z[row] + vz[row] - pull / 2;
        if (vz[row] <= 0 && (next <= footing || (stood && z[row] - footing <= Land.STEP))) {
            z[row] = footing;
            vz[row] = 0;
            return true;
        }
        int highest = land.relief.ceiling(x, y, z[row] + Land.STEP) - Land.BOLD.stature();
        vz[row] = (next > highest ? Math.min(vz[row], 0) : vz[row]) - pull;
        z[row] = Math.max(Math.min(next, highest), footing);
        return false;
    }
}
