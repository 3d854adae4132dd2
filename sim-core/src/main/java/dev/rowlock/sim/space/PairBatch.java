package dev.rowlock.sim.space;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Turns marks into pairs of slots, and runs some passes over each batch of those.
 *
 * <p>A loop over one slot's marks would end unpredictably, which costs more than a few pairs do. So the slots are
 * sorted by how many marks they have, most first, and each round takes one mark from all that have any left.
 */
final class PairBatch {
    /** Long enough to vectorise, and short enough for the first-level cache. */
    static final int CAPACITY = 512;

    /** Each is two slots in one long: see {@link #first} and {@link #second}. */
    final long[] pairs = new long[CAPACITY];

    private final IntConsumer[] passes;
    private int count;

    /** For each number of marks, how many slots have more. */
    private final int[] withMore = new int[Long.SIZE + 1];

    private final int[] rankAmongEquals;

    // In sorted order.
    private final long[] marksLeft;
    private final long[] nearestPair;

    /**
     * Each pass is told how many {@link #pairs} there are. Calling three or more from one place keeps the JIT from
     * inlining them into one method, where their loops would run out of registers.
     */
    PairBatch(int mostSlots, List<IntConsumer> passes) {
        this.passes = passes.toArray(IntConsumer[]::new);
        rankAmongEquals = new int[mostSlots];
        marksLeft = new long[mostSlots];
        nearestPair = new long[mostSlots];
    }

    static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    static int second(long pair) {
        return (int) pair;
    }

    /**
     * Adds a pair for each mark of a run of slots.
     *
     * @param low for each slot, a bit for each of 32 later ones, of which the first is {@code nearest} places on
     * @param high the same for the 32 after those
     */
    void add(int[] low, int[] high, int firstSlot, int slots, int nearest) {
        countMarks(low, high, slots);
        sortByMarks(low, high, slots, pair(firstSlot, firstSlot + nearest));
        for (int round = 0; withMore[round] > 0; round++) {
            for (int done = 0; done < withMore[round]; ) {
                int more = Math.min(withMore[round] - done, CAPACITY - count);
                takeLowestMarks(done, done + more);
                done += more;
                count += more;
                if (count == CAPACITY) {
                    flush();
                }
            }
        }
    }

    /** Runs the passes over the pairs that are waiting, and forgets them. */
    void flush() {
        if (count > 0) {
            for (IntConsumer pass : passes) {
                pass.accept(count);
            }
            count = 0;
        }
    }

    private static long pair(int first, int second) {
        return ((long) first << Integer.SIZE) + second;
    }

    private void countMarks(int[] low, int[] high, int slots) {
        Arrays.fill(withMore, 0);
        for (int i = 0; i < slots; i++) {
            rankAmongEquals[i] = withMore[Integer.bitCount(low[i]) + Integer.bitCount(high[i])]++;
        }
        for (int marks = Long.SIZE, more = 0; marks >= 0; marks--) {
            int equals = withMore[marks];
            withMore[marks] = more;
            more += equals;
        }
    }

    private void sortByMarks(int[] low, int[] high, int slots, long firstPair) {
        long pair = firstPair;
        for (int i = 0; i < slots; i++) {
            long marks = ((long) high[i] << Integer.SIZE) | Integer.toUnsignedLong(low[i]);
            int sorted = withMore[Long.bitCount(marks)] + rankAmongEquals[i];
            marksLeft[sorted] = marks;
            nearestPair[sorted] = pair;
            pair += pair(1, 1);
        }
    }

    private void takeLowestMarks(int from, int to) {
        int toBatch = count - from;
        for (int i = from; i < to; i++) {
            long marks = marksLeft[i];
            marksLeft[i] = marks & (marks - 1);
            pairs[i + toBatch] = nearestPair[i] + Long.numberOfTrailingZeros(marks);
        }
    }
}
