package dev.rowlock.sim.scene;

/** Works out where a frame lies between the last two ticks that were drawn, which need not be neighbours. */
final class Blend {
    /** A thing that moves farther than this in a tick, in tiles, has teleported. */
    private static final float MAX_STEP = 2;

    /** How far a wrong guess can plausibly carry a thing in each predicted tick, in tiles. */
    private static final float MAX_DRIFT = 0.5f;

    private float maxCorrection;
    private int tick = -1;
    private int span = 1;
    private float share;

    boolean isBefore(int otherTick) {
        return tick < otherTick;
    }

    boolean isAfter(int otherTick) {
        return tick > otherTick;
    }

    void moveTo(int newTick, float interpolation) {
        if (newTick != tick) {
            span = Math.max(newTick - tick, 1);
            tick = newTick;
        }
        share = (span - 1 + interpolation) / span;
    }

    /** Gives the last tick that was drawn another number, with the frame where it was. */
    void revise(int newTick, int predictedTicks) {
        tick = newTick;
        maxCorrection = Math.max(MAX_STEP, MAX_DRIFT * predictedTicks);
    }

    /** Whether a revision is too large to pass for a movement. */
    boolean isLeap(float dx, float dy) {
        return dx * dx + dy * dy > maxCorrection * maxCorrection;
    }

    boolean isTeleport(float dx, float dy) {
        float reach = MAX_STEP * span;
        return dx * dx + dy * dy > reach * reach;
    }

    float between(float from, float to) {
        return from + (to - from) * share;
    }

    /** The same for angles in radians, the short way round. */
    float betweenAngles(float from, float to) {
        float turn = to - from;
        turn -= Units.RADIANS_PER_TURN * Math.round(turn / Units.RADIANS_PER_TURN);
        return to - turn * (1 - share);
    }
}
