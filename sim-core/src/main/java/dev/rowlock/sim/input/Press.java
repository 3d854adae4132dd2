package dev.rowlock.sim.input;

import java.util.Objects;

/**
 * A control whose every use reaches the rules exactly once, in order, on a tick of its own. It can
 * carry a small argument, such as a slot.
 */
public final class Press {
    // Holds the argument plus one, or zero when not pressed.
    private final BitField field;
    private final int arguments;

    Press(BitField field, int arguments) {
        this.field = field;
        this.arguments = arguments;
    }

    /** Whether a pilot's press lands on this tick. */
    public boolean wasPressed(int pilot) {
        return field.read(pilot) != 0;
    }

    /** The argument of the press on this tick, always within the declared range, or -1 if there is none. */
    public int argument(int pilot) {
        return Math.min(field.read(pilot), arguments) - 1;
    }

    /** How many different arguments it can carry, counting from 0. */
    public int arguments() {
        return arguments;
    }

    long bitsFor(int argument) {
        return field.write(0, Objects.checkIndex(argument, arguments) + 1);
    }
}
