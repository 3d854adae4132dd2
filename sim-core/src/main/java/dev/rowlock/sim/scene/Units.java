package dev.rowlock.sim.scene;

import dev.rowlock.sim.math.Fixed;

/** From the simulation's integers to the scene's floats. */
public final class Units {
    static final float RADIANS_PER_TURN = (float) (2 * Math.PI);

    private Units() {}

    /** A Q16.16 length in tiles. */
    public static float tiles(int fixed) {
        return fixed / (float) Fixed.ONE;
    }

    /** An angle of 65,536 to the turn, in radians. */
    public static float radians(int angle) {
        return angle * (RADIANS_PER_TURN / Fixed.TURN);
    }
}
