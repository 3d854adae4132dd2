package dev.rowlock.golden;

import java.util.List;
import java.util.SplittableRandom;

/** The two ways in which the kit draws on a random source. */
final class Luck {
    private Luck() {}

    static boolean oneIn(SplittableRandom random, int times) {
        return random.nextInt(times) == 0;
    }

    static <T> T pick(SplittableRandom random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
