package dev.rowlock.dungeon.emitter;

import dev.rowlock.dungeon.measure.Ticks;

/**
 * The 0.75 s for which a threat is drawn before it can hit. A burst's bullets gather at the muzzle for that long, a
 * strike's marker lies for at least that long, and a bullet from out of sight takes that long to arrive.
 */
public final class Warning {
    /** Its length. */
    public static final int TICKS = 3 * Ticks.PER_SECOND / 4;

    private Warning() {}

    /** How far from a pilot's centre a bullet must already be drawn, in tiles. */
    public static int distance(Emitter emitter, int hitRadius) {
        return TICKS * Ticks.shareOf(emitter.bulletSpeed()) + emitter.bulletRadius() + hitRadius;
    }
}
