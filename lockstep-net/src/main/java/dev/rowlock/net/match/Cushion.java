package dev.rowlock.net.match;

/** A safety margin that grows with each mishap and melts away without them, so it settles where they are rare. */
final class Cushion {
    private static final double STEP_SECONDS = 0.01;
    private static final double MAX_SECONDS = 0.2;
    private static final double HALF_LIFE_SECONDS = 60;

    // An outage ends in a flood of mishaps that no margin would have prevented; it counts as one.
    private static final double MIN_SECONDS_BETWEEN_STEPS = 0.1;

    private double seconds;
    private double sinceStepSeconds = MIN_SECONDS_BETWEEN_STEPS;

    double seconds() {
        return seconds;
    }

    void advance(double elapsedSeconds) {
        seconds -= seconds * elapsedSeconds * Math.log(2) / HALF_LIFE_SECONDS;
        sinceStepSeconds += elapsedSeconds;
    }

    void grow() {
        if (sinceStepSeconds >= MIN_SECONDS_BETWEEN_STEPS) {
            sinceStepSeconds = 0;
            seconds = Math.min(MAX_SECONDS, seconds + STEP_SECONDS);
        }
    }
}
