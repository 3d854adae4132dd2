package dev.rowlock.bench.plain;

import static dev.rowlock.bench.plain.Tuning.BODY_RADIUS;
import static dev.rowlock.bench.plain.Tuning.HIT_DISTANCE;
import static dev.rowlock.bench.plain.Tuning.MAX_PUSH;
import static dev.rowlock.bench.plain.Tuning.PUSH_SHARE;
import static dev.rowlock.bench.plain.Tuning.SIDE;
import static dev.rowlock.bench.plain.Tuning.tileAt;

import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.helper.Helper;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A counting-sort grid that keeps its own copy of the enemies' positions, so that neither separation nor a shot's
 * search follows a reference. Enemies are numbered in the order that they were added.
 */
public final class CrowdGrid {
    /** What a search that finds nobody returns. */
    public static final int NOBODY = -1;

    private static final float DIAMETER = 2 * BODY_RADIUS;

    private final int cellBits;
    private final int columns;
    private final int[] cellStart;
    private final boolean marksTiles;
    private final boolean[] nearEnemy = new boolean[SIDE * SIDE];

    // By enemy.
    private final float[] addedX;
    private final float[] addedY;
    private final int[] cellOf;
    private final int[] slotOf;

    // By slot.
    private final float[] x;
    private final float[] y;
    private final float[] pushX;
    private final float[] pushY;
    private final int[] enemyIn;

    // Only with a helper, which has sums of its own.
    private final @Nullable SharedSlots shared;
    private final float[] helpedX;
    private final float[] helpedY;

    CrowdGrid(Size size, Algorithms algorithms, Helper helper) {
        // The fastest cells for each size: one tile, or four by four where summing the empty ones would dominate.
        cellBits = size == Size.S ? 2 : 0;
        columns = SIDE >> cellBits;
        cellStart = new int[columns * columns + 1];
        marksTiles = algorithms == Algorithms.BORROWED;
        int count = size.enemies();
        addedX = new float[count];
        addedY = new float[count];
        cellOf = new int[count];
        slotOf = new int[count];
        x = new float[count];
        y = new float[count];
        pushX = new float[count];
        pushY = new float[count];
        enemyIn = new int[count];
        helpedX = new float[count];
        helpedY = new float[count];
        shared = helper == Helper.NONE || size == Size.S
                ? null
                : new SharedSlots(
                        count,
                        helper,
                        (from, to) -> separate(from, to, pushX, pushY),
                        (from, to) -> separate(from, to, helpedX, helpedY));
    }

    /** Notes where an enemy stands. */
    public void add(int enemy, float atX, float atY) {
        addedX[enemy] = atX;
        addedY[enemy] = atY;
        cellOf[enemy] = cell(atY) * columns + cell(atX);
    }

    /** Sorts the enemies by cell and works out their pushes, once all have been added. With a helper, it only begins. */
    public void build() {
        sort();
        Arrays.fill(pushX, 0);
        Arrays.fill(pushY, 0);
        if (shared == null) {
            separate(0, x.length, pushX, pushY);
        } else {
            shared.begin();
        }
        if (marksTiles) {
            markTiles();
        }
    }

    /** Finishes any pushes that were left to a helper. */
    public void finishPushes() {
        if (shared != null) {
            shared.finish();
            moveSums(helpedX, pushX);
            moveSums(helpedY, pushY);
        }
    }

    /** An enemy that a bullet at this open point overlaps, or {@link #NOBODY}. */
    public int hitAt(float atX, float atY) {
        if (marksTiles && !nearEnemy[tileAt(atX, atY)]) {
            return NOBODY;
        }
        // The circle of hits is one tile wide, so the tile of its corner gives all four sides.
        int leftTile = (int) (atX - HIT_DISTANCE);
        int topTile = (int) (atY - HIT_DISTANCE);
        int left = leftTile >> cellBits;
        int pastRight = ((leftTile + 1) >> cellBits) + 1;
        for (int line = topTile >> cellBits, bottom = (topTile + 1) >> cellBits; line <= bottom; line++) {
            for (int slot = cellStart[line * columns + left], end = cellStart[line * columns + pastRight];
                    slot < end;
                    slot++) {
                float dx = x[slot] - atX;
                float dy = y[slot] - atY;
                if (dx * dx + dy * dy < HIT_DISTANCE * HIT_DISTANCE) {
                    return enemyIn[slot];
                }
            }
        }
        return NOBODY;
    }

    float pushX(int enemy) {
        return clamp(pushX[slotOf[enemy]]);
    }

    float pushY(int enemy) {
        return clamp(pushY[slotOf[enemy]]);
    }

    Vector placeOf(int enemy, Vector out) {
        return out.set(addedX[enemy], addedY[enemy]);
    }

    /** Faster than min and max, which must mind NaN and negative zero. */
    private static float clamp(float push) {
        return (Math.abs(push + MAX_PUSH) - Math.abs(push - MAX_PUSH)) / 2;
    }

    private static void moveSums(float[] from, float[] to) {
        for (int slot = 0; slot < from.length; slot++) {
            to[slot] += from[slot];
        }
        Arrays.fill(from, 0);
    }

    private int cell(float coordinate) {
        return (int) coordinate >> cellBits;
    }

    private void sort() {
        Arrays.fill(cellStart, 0);
        for (int cell : cellOf) {
            cellStart[cell]++;
        }
        int end = 0;
        for (int cell = 0; cell < cellStart.length; cell++) {
            end += cellStart[cell];
            cellStart[cell] = end;
        }
        for (int enemy = 0; enemy < cellOf.length; enemy++) {
            int slot = --cellStart[cellOf[enemy]];
            x[slot] = addedX[enemy];
            y[slot] = addedY[enemy];
            enemyIn[slot] = enemy;
            slotOf[enemy] = slot;
        }
    }

    /** Meets each pair once, from the earlier of its slots. */
    private void separate(int from, int to, float[] sumsX, float[] sumsY) {
        for (int slot = from; slot < to; slot++) {
            int left = cell(x[slot] - DIAMETER);
            int pastRight = cell(x[slot] + DIAMETER) + 1;
            int line = cell(y[slot]);
            pushApart(slot, slot + 1, cellStart[line * columns + pastRight], sumsX, sumsY);
            if (cell(y[slot] + DIAMETER) > line) {
                int below = (line + 1) * columns;
                pushApart(slot, cellStart[below + left], cellStart[below + pastRight], sumsX, sumsY);
            }
        }
    }

    private void pushApart(int slot, int start, int end, float[] sumsX, float[] sumsY) {
        float atX = x[slot];
        float atY = y[slot];
        float sumX = 0;
        float sumY = 0;
        for (int other = start; other < end; other++) {
            float dx = atX - x[other];
            float dy = atY - y[other];
            // Pushing by zero is faster than a branch that a crowd makes unpredictable.
            float excess = DIAMETER / (float) Math.sqrt(dx * dx + dy * dy + Float.MIN_NORMAL) - 1;
            float scale = (excess + Math.abs(excess)) * (PUSH_SHARE / 2);
            sumX += dx * scale;
            sumY += dy * scale;
            sumsX[other] -= dx * scale;
            sumsY[other] -= dy * scale;
        }
        sumsX[slot] += sumX;
        sumsY[slot] += sumY;
    }

    private void markTiles() {
        Arrays.fill(nearEnemy, false);
        for (int slot = 0; slot < x.length; slot++) {
            // The circle of hits is one tile wide, so it lies in two tiles along each axis.
            int corner = tileAt(x[slot] - HIT_DISTANCE, y[slot] - HIT_DISTANCE);
            nearEnemy[corner] = true;
            nearEnemy[corner + 1] = true;
            nearEnemy[corner + SIDE] = true;
            nearEnemy[corner + SIDE + 1] = true;
        }
    }
}
