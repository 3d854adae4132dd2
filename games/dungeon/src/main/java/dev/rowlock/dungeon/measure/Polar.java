package dev.rowlock.dungeon.measure;

import dev.rowlock.sim.math.Fixed;

/** The parts of a vector given by angle and length. Both round toward zero, so no direction is favoured. */
public final class Polar {
    private Polar() {}

    /** The part along x. */
    public static int x(int angle, int length) {
        return Fixed.mulDiv(length, Fixed.cos(angle), Fixed.ONE);
    }

    /** The part along y. */
    public static int y(int angle, int length) {
        return Fixed.mulDiv(length, Fixed.sin(angle), Fixed.ONE);
    }
}
