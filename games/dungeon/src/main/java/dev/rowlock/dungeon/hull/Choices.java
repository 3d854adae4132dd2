package dev.rowlock.dungeon.hull;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import java.util.function.IntConsumer;

/** The rule for how long a choice made at the hangar lasts: a hull, a drone or a class. */
public final class Choices {
    private Choices() {}

    /** Gives a column its first value: for each new character in Delve, and elsewhere for each new player. */
    public static void startWith(Core core, int[] column, int starting) {
        IntConsumer issue = pilot -> column[pilot] = starting;
        if (core.mode == Mode.DELVE) {
            core.enrolment.onEnrol(issue);
        } else {
            core.rules.onJoin(issue);
        }
    }
}
