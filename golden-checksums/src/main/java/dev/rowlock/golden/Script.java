package dev.rowlock.golden;

import java.util.List;
import java.util.StringJoiner;

/**
 * The outline of a match, small enough to read and to shrink. The seed fills in the details.
 *
 * @param pilots how many there are from the start
 * @param botRows how long bots play before the first act
 */
record Script(long seed, int pilots, int botRows, List<Act> acts) {
    @Override
    public String toString() {
        var text = new StringJoiner("; ").add("seed " + seed).add("pilots " + pilots);
        if (botRows > 0) {
            text.add("bots x" + botRows);
        }
        acts.forEach(act -> text.add(act.toString()));
        return text.toString();
    }

    /** One pilot takes up a style, joining first if their seat is free, and everyone plays on for some rows. */
    record Act(int pilot, Style style, Incident incident, int rows) {
        Act withRows(int other) {
            return new Act(pilot, style, incident, other);
        }

        @Override
        public String toString() {
            return "pilot " + pilot + " " + (incident == Incident.NONE ? "" : incident + " ") + style + " x" + rows;
        }
    }

    /** How a pilot plays. */
    enum Style {
        /** Hands off. */
        IDLE,
        /** Holds each direction for a while, with the odd press and command. */
        STEER,
        /** Bursts of presses, and controls that change on every other tick. */
        MASH,
        /** Steers, and sends a stream of commands. */
        ORDER,
        /** The game's bot, or steering if it has none. */
        BOT
    }

    /** What else the pilot does as an act begins. */
    enum Incident {
        NONE,
        PAUSE,
        LEAVE
    }
}
