package dev.rowlock.dungeon.measure;

import dev.rowlock.sim.math.Fixed;

/** Applies Q16.16 factors to health and damage, which are whole numbers. */
public final class Scale {
    private Scale() {}

    /** The nearest whole amount, and at least 1: nothing is born dead and no hit is harmless. */
    public static int amount(int amount, int factor) {
        return Math.max(1, Math.toIntExact(((long) amount * factor + Fixed.HALF) >> Fixed.FRACTION_BITS));
    }
}
