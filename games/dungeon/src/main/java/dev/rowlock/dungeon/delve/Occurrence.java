package dev.rowlock.dungeon.delve;

import java.util.Collection;

/** Something that is drawn by weight, on the floors from some depth down. */
interface Occurrence {
    int weight();

    int fromDepth();

    default int weightAt(int depth) {
        return depth >= fromDepth() ? weight() : 0;
    }

    static void requireOneFromTheStart(Collection<? extends Occurrence> choices, String noun) {
        if (choices.stream().allMatch(choice -> choice.weightAt(1) == 0)) {
            throw new IllegalArgumentException("at least one " + noun + " must have a fromDepth of 1");
        }
    }
}
