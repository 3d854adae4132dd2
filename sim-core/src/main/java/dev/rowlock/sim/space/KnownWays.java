package dev.rowlock.sim.space;

import java.util.Arrays;

/**
 * The answers to recent searches. A slow body asks the same question many times, and a crowd shares its questions. Each
 * question has one place, which it takes from the one before. An answer is exactly what a new search would give, so
 * none of this is state.
 */
final class KnownWays {
    private static final int MAX_PLACES = 4096;

    /** A longer way is searched for each time. */
    private static final int MAX_STEPS = 64;

    private static final long NO_QUESTION = -1;
    private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

    private final long[] questions;
    private final int[] limits;
    private final byte[] sizes;
    private final boolean[] arrivals;
    private final byte[] steps;

    KnownWays(int tiles) {
        int places = Math.min(2 * Integer.highestOneBit(tiles), MAX_PLACES);
        questions = new long[places];
        limits = new int[places];
        sizes = new byte[places];
        arrivals = new boolean[places];
        steps = new byte[places * MAX_STEPS];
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
        if (questions[place] != question || limits[place] != limit) {
            return false;
        }
        way.size = sizes[place];
        way.arrives = arrivals[place];
        System.arraycopy(steps, place * MAX_STEPS, way.steps, 0, way.size);
        return true;
    }

    void remember(long question, int limit, Way way) {
        if (way.size <= MAX_STEPS) {
            int place = placeOf(question);
            questions[place] = question;
            limits[place] = limit;
            sizes[place] = (byte) way.size;
            arrivals[place] = way.arrives;
            System.arraycopy(way.steps, 0, steps, place * MAX_STEPS, way.size);
        }
    }

    private int placeOf(long question) {
        return (int) ((question * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(questions.length - 1));
    }
}
