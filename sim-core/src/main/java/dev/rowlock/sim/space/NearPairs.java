package dev.rowlock.sim.space;

import java.util.Arrays;

/**
 * Finds each pair of bodies of an index that overlap once, with a few that do not. It compares a stretch of the slots
 * with itself moved by one place, then by two, and so on. Most of those comparisons are wasted, but they vectorise, and
 * so cost a tenth as much as visiting each body's neighbours would.
 */
final class NearPairs {
    /** Long enough to vectorise, and short enough that a dense clump wastes little on its surroundings. */
    static final int STRETCH = 512;

    /** Positions are rounded so that the largest diameter has this many bits. */
    private static final int REACH_BITS = 9;

    /** More than a rounded distance can be out by, in its own units. */
    private static final int ROUNDING = 5;

    /** A span is measured from one slot in this many. */
    private static final int SPAN_STEP = 4;

    private final CellIndex cells;
    private final PairBatch batch;

    // By slot. A place is a rounded y, a rounded x and the guest bit, in an int whose overflow does no harm.
    private final int[] place;
    private final int[] reachSquared;

    // By slot of the stretch. The JIT vectorises a loop only if all its arrays share an index, hence the copies.
    private final int[] ownPlace = new int[STRETCH];
    private final int[] ownReachSquared = new int[STRETCH];
    private final int[] laterPlace = new int[STRETCH];
    private final int[] lowMarks = new int[STRETCH];
    private final int[] highMarks = new int[STRETCH];

    NearPairs(CellIndex cells, PairBatch batch) {
        this.cells = cells;
        this.batch = batch;
        place = new int[cells.row.length];
        reachSquared = new int[place.length];
    }

    /** At least the most places from any slot of a stretch to a later one that it may overlap. */
    int span(int from, int to) {
        int size = cells.size();
        int columnsInReach = cells.columnsInReach();
        int span = 0;
        for (int slot = to - 1; slot >= from; slot -= SPAN_STEP) {
            while (slot + span + 1 < size
                    && cells.cellOfSlot(slot + span + 1) - cells.cellOfSlot(slot) <= columnsInReach) {
                span++;
            }
        }
        return span + SPAN_STEP - 1;
    }

    /** Puts the pairs whose first slot is in a stretch, of this {@link #span}, through the batch. */
    void find(int from, int to, int span) {
        int length = to - from;
        roundPlaces(from, Math.min(to + span, cells.size()));
        System.arraycopy(place, from, ownPlace, 0, length);
        System.arraycopy(reachSquared, from, ownReachSquared, 0, length);
        int lastLater = Math.min(from + span, cells.size() - 1);
        for (int firstLater = from + 1; firstLater <= lastLater; firstLater += Long.SIZE) {
            mark(lowMarks, length, firstLater, lastLater);
            mark(highMarks, length, firstLater + Integer.SIZE, lastLater);
            batch.add(lowMarks, highMarks, from, length, firstLater - from);
        }
        batch.flush();
    }

    /** Lines are drawn apart, so that a pair which two of them share is found in only one. */
    private void roundPlaces(int from, int to) {
        int largestRadius = cells.maxRadius();
        int unitBits = Math.max(Axis.bitsOf(largestRadius) + 1 - REACH_BITS, 0);
        for (int slot = from; slot < to; slot++) {
            int y = (cells.y[slot] >> unitBits) + (cells.lineOf(slot) << (REACH_BITS + 2));
            place[slot] = (y << Short.SIZE) + ((cells.x[slot] >> unitBits) & ~1) + cells.guest(slot);
        }
        for (int slot = from; slot < to; slot++) {
            int reach = ((cells.radius[slot] + largestRadius) >> unitBits) + ROUNDING;
            reachSquared[slot] = reach * reach;
        }
    }

    /** Gives each slot of the stretch a bit for each of up to 32 later slots, which is set if the two are near. */
    private void mark(int[] marks, int length, int firstLater, int lastLater) {
        Arrays.fill(marks, 0, length, 0);
        for (int later = Math.min(firstLater + Integer.SIZE - 1, lastLater); later >= firstLater; later--) {
            int compared = Math.min(length, cells.size() - later);
            System.arraycopy(place, later, laterPlace, 0, compared);
            shiftInMarks(marks, compared);
        }
    }

    /** No sum here has two terms of one shape, which the JIT may pair wrongly and then give up vectorising. */
    private void shiftInMarks(int[] marks, int length) {
        for (int i = 0; i < length; i++) {
            int offset = laterPlace[i] - ownPlace[i];
            int dx = offset << Short.SIZE >> Short.SIZE;
            int dy = offset >> Short.SIZE;
            int bothGuests = (ownPlace[i] & ~offset) << 31;
            marks[i] = (marks[i] << 1) | (~((ownReachSquared[i] - dx * dx - dy * dy) | bothGuests) >>> 31);
        }
    }
}
