package dev.rowlock.sim.space;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Lists each pair of entries of {@link Strips} that overlap once, with a few that do not, a batch at a time. It compares
 * a stretch of the list with itself moved by one place, then by two, and so on. Most of those comparisons are wasted,
 * but they vectorise, and so cost a tenth as much as visiting each body's neighbours would.
 */
final class NearPairs {
    /** Long enough to vectorise, and short enough for the first-level cache. */
    private static final int BATCH = 512;

    /** Long enough to vectorise, and short enough that a dense clump wastes little on its surroundings. */
    private static final int STRETCH = 512;

    /** Positions are rounded so that the reach has this many bits. */
    private static final int REACH_BITS = 9;

    /** More than a rounded distance can be out by, in its own units. */
    private static final int ROUNDING = 5;

    /** Each is two entries in one long: see {@link #first} and {@link #second}. */
    final long[] pairs = new long[BATCH + Integer.SIZE];

    private final Strips strips;
    private final IntConsumer onBatch;
    private int count;

    // By entry. A place is a rounded y, a rounded x and the guest bit, in an int whose overflow does no harm.
    private final int[] place;
    private final int[] reachSquared;

    // By entry of the stretch. The JIT vectorises a loop only if all its arrays share an index, hence the copies.
    private final int[] ownPlace = new int[STRETCH];
    private final int[] ownReachSquared = new int[STRETCH];
    private final int[] laterPlace = new int[STRETCH];
    private final int[] marks = new int[STRETCH];

    /** The consumer is told how many {@link #pairs} each batch has. */
    NearPairs(Strips strips, IntConsumer onBatch) {
        this.strips = strips;
        this.onBatch = onBatch;
        place = new int[strips.row.length];
        reachSquared = new int[place.length];
    }

    static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    static int second(long pair) {
        return (int) pair;
    }

    /** Hands over all the pairs of the entries that the strips hold now. */
    void find() {
        roundPlaces();
        for (int from = 0; from < strips.size(); from += STRETCH) {
            searchStretch(from, Math.min(STRETCH, strips.size() - from));
        }
        if (count > 0) {
            flush();
        }
    }

    /** Strips are drawn apart, so that no pair is near in two of them. */
    private void roundPlaces() {
        int unitBits = Math.max(Cells.bitsOf(strips.reach()) - REACH_BITS, 0);
        int largestRadius = strips.reach() / 2;
        int size = strips.size();
        for (int entry = 0; entry < size; entry++) {
            int y = (strips.y[entry] >> unitBits) + (strips.strip[entry] << (REACH_BITS + 2));
            place[entry] = (y << Short.SIZE) + ((strips.x[entry] >> unitBits) & ~1) + strips.guest[entry];
        }
        for (int entry = 0; entry < size; entry++) {
            int reach = ((strips.radius[entry] + largestRadius) >> unitBits) + ROUNDING;
            reachSquared[entry] = reach * reach;
        }
    }

    private void searchStretch(int from, int length) {
        System.arraycopy(place, from, ownPlace, 0, length);
        System.arraycopy(reachSquared, from, ownReachSquared, 0, length);
        for (int nearest = 1, span = strips.span(from, from + length); nearest <= span; nearest += Integer.SIZE) {
            mark(from + nearest, length, Math.min(span - nearest + 1, Integer.SIZE));
            for (int done = list(from, 0, length, nearest); count >= BATCH; done = list(from, done, length, nearest)) {
                flush();
            }
        }
    }

    /** Gives each entry of the stretch one bit for each of some later entries, which is set if the two are near. */
    private void mark(int firstLater, int length, int bits) {
        Arrays.fill(marks, 0, length, 0);
        for (int later = firstLater + bits - 1; later >= firstLater; later--) {
            int compared = Math.min(length, strips.size() - later);
            System.arraycopy(place, later, laterPlace, 0, compared);
            shiftInMarks(compared);
        }
    }

    /** No sum here has two terms of one shape, which the JIT may pair wrongly and then give up vectorising. */
    private void shiftInMarks(int length) {
        for (int i = 0; i < length; i++) {
            int offset = laterPlace[i] - ownPlace[i];
            int dx = offset << Short.SIZE >> Short.SIZE;
            int dy = offset >> Short.SIZE;
            int bothGuests = (ownPlace[i] & ~offset) << 31;
            marks[i] = (marks[i] << 1) | (~((ownReachSquared[i] - dx * dx - dy * dy) | bothGuests) >>> 31);
        }
    }

    /** Adds more of the stretch's marked pairs until the batch is full, and returns how many entries are done. */
    private int list(int from, int done, int length, int nearest) {
        int queued = count;
        int filled = count;
        int i = done;
        for (; i < length && filled < BATCH; i++) {
            queued = enqueue(queued, ((long) (from + i) << Integer.SIZE) | Integer.toUnsignedLong(marks[i]));
            filled += Integer.bitCount(marks[i]);
        }
        turnIntoPairs(queued, filled, nearest);
        return i;
    }

    /**
     * Makes each queued entry the pair of its lowest mark, and queues it again with the rest. A loop over one entry's
     * marks would end unpredictably, which costs more than a few pairs do.
     */
    private void turnIntoPairs(int firstFree, int filled, int nearest) {
        int queued = firstFree;
        for (int pair = count; pair < filled; pair++) {
            long marked = pairs[pair];
            queued = enqueue(queued, marked & (marked - 1));
            int second = first(marked) + nearest + Long.numberOfTrailingZeros(marked);
            pairs[pair] = (marked & (-1L << Integer.SIZE)) + second;
        }
        count = filled;
    }

    /** Queues an entry with its marks in the low half, unless it has none. Returns where the queue ends. */
    private int enqueue(int end, long marked) {
        pairs[end] = marked;
        return end + (int) (-Integer.toUnsignedLong((int) marked) >>> 63);
    }

    private void flush() {
        onBatch.accept(count);
        count = 0;
    }
}
