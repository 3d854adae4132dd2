package dev.rowlock.dungeon.combat;

import dev.rowlock.sim.Derived;
import java.util.Arrays;

/**
 * Picks out of thousands of projectiles the few whose next move may pass near a point. It judges by boxes, in loops
 * that vectorise, and leaves the exact test to the caller.
 */
public final class Passers {
    /** What is searched. */
    public final Projectiles table;

    /** First 1 for each row that is near and 0 for the others, and then from its start a list of those rows. */
    @Derived
    private final int[] found;

    @Derived
    private final int[] zeros;

    /** Searches one table. */
    public Passers(Projectiles table) {
        this.table = table;
        found = new int[table.capacity()];
        zeros = new int[table.capacity()];
    }

    /** Lists the rows that may come within a reach of a point, and returns how many there are. */
    public int find(int x, int y, int reach) {
        int rows = table.size();
        markNear(x, y, reach, rows);
        int count = 0;
        for (int row = 0; row < rows; row++) {
            int skipped = Arrays.mismatch(found, row, rows, zeros, row, rows);
            if (skipped < 0) {
                break;
            }
            row += skipped;
            found[count++] = row;
        }
        return count;
    }

    /** A listed row. They rise with the index, so a loop that counts down may remove them. */
    public int row(int index) {
        return found[index];
    }

    private void markNear(int pointX, int pointY, int reach, int rows) {
        int[] x = table.x, y = table.y, vx = table.vx, vy = table.vy, radius = table.radius, near = found;
        for (int row = 0; row < rows; row++) {
            int slackX = reach + radius[row] + Math.abs(vx[row]) - Math.abs(x[row] - pointX);
            int slackY = reach + radius[row] + Math.abs(vy[row]) - Math.abs(y[row] - pointY);
            near[row] = ((slackX | slackY) >> 31) + 1;
        }
    }
}
