package example.skirmish.window;

import dev.rowlock.sim.math.Fixed;

/** Between the simulation's fixed-point tiles and the screen. */
final class Pixels {
    private static final int PER_TILE = 20;

    private Pixels() {}

    static int of(int fixed) {
        return Fixed.round(fixed * PER_TILE);
    }

    /** The point so far, from 0 to 1, on the way from one position to another. */
    static int between(int fixedFrom, int fixedTo, double share) {
        return of(fixedFrom + (int) ((fixedTo - fixedFrom) * share));
    }

    static int toFixed(int pixels) {
        return Fixed.ratio(pixels, PER_TILE);
    }
}
