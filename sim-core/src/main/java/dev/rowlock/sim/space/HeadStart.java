package dev.rowlock.sim.space;

import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.math.Fixed;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Has a helper sum a crowd's pushes from the first slot on, as soon as a grid has taken the bodies. The simulation's
 * thread later sums from the last slot back until the two meet. Sums are exact, so where they meet changes nothing.
 *
 * <p>The helper indexes a copy of the bodies for itself, and so gets the same slots. Sharing the grid's index would
 * slow each rebuild, which must then win all of that memory back from the other core.
 *
 * <p>Neither thread ever waits for the other, so a late helper may copy bodies that are being replaced. That can put a
 * body anywhere, which the index and the sums must bear. Those sums are marked with the earlier version, and never read.
 */
final class HeadStart {
    /** With fewer bodies, waking the helper costs more than it saves. */
    static final int MIN_BODIES = 700;

    private static final int SHORTEST_STRETCH = 64;
    private static final long NO_VERSION = -1;

    private final Grid grid;
    private final Helper helper;
    private final Runnable job = this::sumUnlessClaimed;
    private final AtomicBoolean isClaimed = new AtomicBoolean();

    // The helper's own.
    private final Bodies bodies;
    private final CellIndex cells;
    private final Overlaps overlaps;

    // Written by the simulation's thread.
    private volatile long wantedVersion = NO_VERSION;
    private volatile int wantedSlots;

    // Written by the helper.
    private volatile long summedVersion = NO_VERSION;
    private volatile int summedSlots;

    HeadStart(Grid grid, int strength, Helper helper) {
        this.grid = grid;
        this.helper = helper;
        bodies = new Bodies(grid.cells.capacity());
        cells = new CellIndex(grid.map, grid.cells.capacity());
        overlaps = new Overlaps(cells, strength);
    }

    /** Call it whenever the grid's bodies have changed. */
    void begin() {
        if (grid.bodies.count() >= MIN_BODIES) {
            wantedSlots = Integer.MAX_VALUE;
            wantedVersion = grid.bodies.version();
            helper.offer(job);
        }
    }

    /**
     * Sums from the last slot back, in the caller's own sums, until the helper's meet them.
     *
     * @return the first slot whose sum is the caller's; before it, read {@link #sums} until the next rebuild
     */
    int meet(Overlaps own) {
        for (int to = grid.cells.size(); ; ) {
            int helped = summedVersion == grid.bodies.version() ? summedSlots : 0;
            int first = grid.cells.firstNear(helped);
            if (first >= to) {
                wantedVersion = NO_VERSION;
                return helped;
            }
            int from = Math.max(first, to - (helped == 0 ? NearPairs.STRETCH : stretchIn(to - helped)));
            wantedSlots = from;
            own.add(from, to);
            to = from;
        }
    }

    Pushes sums() {
        return overlaps.sums;
    }

    /** A stretch is wasted if the other thread gets there first, so they shorten as the two draw near. */
    private static int stretchIn(int gap) {
        return Fixed.clamp(gap / 3, SHORTEST_STRETCH, NearPairs.STRETCH);
    }

    /**
     * A helper may have several threads, and a job that finds another at work is dropped. One that throws keeps its claim,
     * since it may leave a batch half done.
     */
    private void sumUnlessClaimed() {
        if (isClaimed.compareAndSet(false, true)) {
            sumWantedVersion();
            isClaimed.set(false);
        }
    }

    private void sumWantedVersion() {
        long version = wantedVersion;
        if (version == NO_VERSION || version == summedVersion) {
            return;
        }
        // In this order, or the last version's slots would pass for this one's.
        summedSlots = 0;
        summedVersion = version;
        if (bodies.take(grid.bodies.x, grid.bodies.y, grid.bodies.radius, grid.bodies.rows())) {
            cells.rebuild(bodies, bodies.x, bodies.y);
        }
        int slots = overlaps.restart();
        for (int from = 0; from < slots && version == wantedVersion; from = summedSlots) {
            int to = Math.min(from + stretchIn(Math.min(wantedSlots, slots) - from), slots);
            overlaps.add(from, to);
            summedSlots = to;
        }
    }
}
