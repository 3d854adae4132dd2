package dev.rowlock.dungeon.bot;

import dev.rowlock.sim.input.Intent;

/** Something that a bot does wherever it is, such as drinking when hurt. */
@FunctionalInterface
interface Habit {
    /** Presses or sends whatever is due. It runs at each decision, after the bot has aimed at its target, if it has one. */
    void practise(int target, Intent intent);
}
