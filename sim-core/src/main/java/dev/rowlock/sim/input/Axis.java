package dev.rowlock.sim.input;

import dev.rowlock.sim.math.Fixed;

/** An analogue control: a fixed-point value from -1 to 1, or an angle. It rests at zero. */
public final class Axis {
    private final BitField field;
    private final int bits;
    private final boolean isAngle;

    Axis(BitField field, int bits, boolean isAngle) {
        this.field = field;
        this.bits = bits;
        this.isAngle = isAngle;
    }

    /** A pilot's quantised value in this tick. */
    public int get(int pilot) {
        int raw = field.read(pilot);
        if (isAngle) {
            return raw * angleStep();
        }
        int signed = raw << -bits >> -bits;
        return Math.max(signed, -steps()) * Fixed.ONE / steps();
    }

    /** Whether it takes an angle, and not a value from -1 to 1. */
    public boolean isAngle() {
        return isAngle;
    }

    long write(long input, int value) {
        if (isAngle) {
            return field.write(input, Math.floorDiv(value + angleStep() / 2, angleStep()));
        }
        int magnitude = (int) Math.min(Math.abs((long) value), Fixed.ONE);
        return field.write(input, Integer.signum(value) * ((magnitude * steps() + Fixed.HALF) / Fixed.ONE));
    }

    private int angleStep() {
        return Fixed.TURN >> bits;
    }

    /** Levels on each side of zero. The two sides match, so the most negative bit pattern is spare. */
    private int steps() {
        return (1 << (bits - 1)) - 1;
    }
}
