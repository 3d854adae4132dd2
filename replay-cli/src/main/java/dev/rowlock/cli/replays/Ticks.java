package dev.rowlock.cli.replays;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.replay.Timeline;
import java.nio.file.Path;

/** Holds the ticks that a user names to those that a replay has. */
final class Ticks {
    private Ticks() {}

    static int require(String option, int tick, Path file, Timeline timeline) {
        if (!timeline.contains(tick)) {
            throw Failure.usage(file + " has ticks " + timeline.firstTick() + " to " + timeline.lastTick()
                    + (timeline.isComplete() ? "" : ", where it is cut short") + "; choose one of those for " + option
                    + ", not " + tick + ".");
        }
        return tick;
    }

    static void requireOrder(int from, int to) {
        if (from > to) {
            throw Failure.usage("--from " + from + " comes after --to " + to + "; swap them.");
        }
    }
}
