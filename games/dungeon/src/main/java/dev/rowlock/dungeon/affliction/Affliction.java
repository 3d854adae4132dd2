package dev.rowlock.dungeon.affliction;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;

/** A condition that a hit leaves a pilot in for a while. */
public record Affliction(
        Kind condition,
        @FixedPoint @Range(min = "0.1", max = "5") int seconds) {
    /** Labels for a column or an event value that holds a {@link #code}. */
    public static final List<String> LABELS = List.of("none", "pinned", "silenced", "stunned");

    /** The code of a hit that only does damage. */
    public static final int NONE = 0;

    /** The condition as state holds it. */
    public int code() {
        return condition.code;
    }

    /** How long it lasts. */
    public int ticks() {
        return Ticks.of(seconds);
    }

    /** The conditions that a pilot can be in. */
    public enum Kind {
        /** Unable to walk or dash. */
        PINNED(1),
        /** Unable to use a drone or a skill. */
        SILENCED(2),
        /** Unable to do anything. */
        STUNNED(3);

        /** Its place in {@link #LABELS}. */
        public final int code;

        Kind(int code) {
            this.code = code;
        }
    }
}
