package dev.rowlock.sim.space;

import java.util.Arrays;

/**
 * The answers to recent searches. A slow body asks the same question many times, and a crowd shares its questions. Each
 * question has one place, which it takes from the one before, and the steps go round a ring, over the oldest. An answer
 * is exactly what a new search would give, so none of this is state.
 */
final class KnownWays {
    private static final int MAX_PLACES = 4096;
    private static final int STEPS_PER_PLACE = 64;
    private static final long NO_QUESTION = -1;
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    // By place.
    private final long[] questions;
    private final int[] limits;
    private final int[] sizes;
    private final boolean[] arrivals;

    /** Where the way's steps begin, counted as {@link #written} is. */
    private final long[] starts;

    private final byte[] ring;

    /** How many bytes of the ring have been used or passed over, on all its laps. */
    private long written;

    KnownWays(int tiles) {
        int places = Math.min(2 * Integer.highestOneBit(tiles), MAX_PLACES);
        questions = new long[places];
        limits = new int[places];
        sizes = new int[places];
        arrivals = new boolean[places];
        starts = new long[places];
        ring = new byte[places * STEPS_PER_PLACE];
        forget();
    }

    /** Names a search between two tiles for a square of a side. */
    static long question(int start, int goal, int side) {
        return ((long) side << Frontier.TILE_BITS | start) << Frontier.TILE_BITS | goal;
    }

    void forget() {
        Arrays.fill(questions, NO_QUESTION);
    }

    /** Fills in the way that was found under the same limit on the work, or returns false. */
    boolean recall(long question, int limit, Way way) {
        int place = placeOf(question);
        if (questions[place] != question || limits[place] != limit || written - starts[place] > ring.length) {
            return false;
        }
        way.size = sizes[place];
        way.arrives = arrivals[place];
        System.arraycopy(ring, inRing(starts[place]), way.steps, 0, way.size);
        return true;
    }

    /** Keeps a way, unless it is longer than the whole ring. */
    void remember(long question, int limit, Way way) {
        if (way.size > ring.length) {
            return;
        }
        int room = ring.length - inRing(written);
        if (way.size > room) {
            written += room;
        }
        int place = placeOf(question);
        questions[place] = question;
        limits[place] = limit;
        sizes[place] = way.size;
        arrivals[place] = way.arrives;
        starts[place] = written;
        System.arraycopy(way.steps, 0, ring, inRing(written), way.size);
        written += way.size;
    }

    private int inRing(long position) {
        return (int) position & (ring.length - 1);
    }

    private int placeOf(long question) {
        return (int) ((question * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(questions.length - 1));
    }
}
