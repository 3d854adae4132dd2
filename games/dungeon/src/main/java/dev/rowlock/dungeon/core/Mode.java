package dev.rowlock.dungeon.core;

import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Rules;
import java.util.Arrays;
import java.util.Locale;

/** A way to play. The modes share all rules but those of where the party is and what it meets. */
public enum Mode {
    /** An arena with rising waves. */
    SURVIVAL,
    /** A hub, generated floors and lasting characters. */
    DELVE,
    /** A small map on which pilots fight each other. */
    ARENA;

    /** The host's choice among them. */
    public static final LobbyOption OPTION = new LobbyOption(
            "mode",
            Arrays.stream(values())
                    .map(mode -> mode.name().toLowerCase(Locale.ROOT))
                    .toList());

    /** The mode of the match being defined. */
    public static Mode of(Rules rules) {
        return values()[OPTION.choices().indexOf(rules.option(OPTION.name()))];
    }
}
