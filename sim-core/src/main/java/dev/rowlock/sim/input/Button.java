package dev.rowlock.sim.input;

/** A control that matters for as long as it is down. For one that must never be missed, use {@link Press}. */
public final class Button {
    private final BitField field;

    Button(BitField field) {
        this.field = field;
    }

    /** Whether a pilot holds it down in this tick. */
    public boolean isHeld(int pilot) {
        return field.read(pilot) != 0;
    }

    long write(long input, boolean held) {
        return field.write(input, held ? 1 : 0);
    }
}
