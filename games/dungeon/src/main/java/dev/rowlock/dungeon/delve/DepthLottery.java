package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.catalog.Lottery;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.state.RandomStream;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Draws from one of the content's tables of {@link Occurrence}s. */
final class DepthLottery {
    private final Occurrence[] choices;
    private final int[] numbers;

    @Derived
    private final int[] weights;

    /** Keeps the number that each id stands for. */
    DepthLottery(Map<String, ? extends Occurrence> table, ToIntFunction<String> numberOf) {
        choices = table.values().toArray(Occurrence[]::new);
        numbers = table.keySet().stream().mapToInt(numberOf).toArray();
        weights = new int[choices.length];
    }

    /** The number of a choice that occurs at this depth. */
    int draw(RandomStream random, int depth) {
        for (int choice = 0; choice < choices.length; choice++) {
            weights[choice] = choices[choice].weightAt(depth);
        }
        return numbers[Lottery.draw(random, weights)];
    }
}
