package dev.rowlock.dungeon.catalog;

import dev.rowlock.sim.state.RandomStream;

/** Draws by weight. */
public final class Lottery {
    private Lottery() {}

    /** An index, with odds in proportion to its weight. At least one weight must be positive. */
    public static int draw(RandomStream random, int[] weights) {
        int total = 0;
        for (int weight : weights) {
            total += weight;
        }
        int index = 0;
        for (int ticket = random.below(total); ticket >= weights[index]; index++) {
            ticket -= weights[index];
        }
        return index;
    }
}
