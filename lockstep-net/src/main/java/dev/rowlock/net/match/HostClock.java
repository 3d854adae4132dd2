package dev.rowlock.net.match;

/**
 * A joiner's smoothed view of the host's clock, in ticks. It shows what the packets arriving now say,
 * so it trails the real one by the trip down. Following it is how a joiner absorbs clock drift.
 */
final class HostClock {
    static final int FRACTIONS_PER_TICK = 256;

    private static final double GAIN = 1.0 / 16;
    private static final double JUMP_SECONDS = 0.2;

    // Running on through a long silence would be wrong if the host were holding, and stamps cannot go back.
    private static final double MAX_COAST_SECONDS = 0.25;

    private final int tickRate;
    private boolean running;
    private double ticks;
    private double jitterTicks;
    private double coastedSeconds;

    HostClock(int tickRate) {
        this.tickRate = tickRate;
    }

    /** False in the lobby, in a hold and after the end. */
    boolean isRunning() {
        return running;
    }

    double ticks() {
        return ticks;
    }

    /** How far a packet typically arrives from when it is expected. */
    double jitterTicks() {
        return jitterTicks;
    }

    void advance(double seconds) {
        if (running && coastedSeconds < MAX_COAST_SECONDS) {
            ticks += seconds * tickRate;
        }
        coastedSeconds += seconds;
    }

    void observe(int tick, int fraction, boolean hostIsRunning) {
        double observed = hostIsRunning ? tick + (double) fraction / FRACTIONS_PER_TICK : tick;
        double error = observed - ticks;
        if (running
                && hostIsRunning
                && coastedSeconds < MAX_COAST_SECONDS
                && Math.abs(error) < JUMP_SECONDS * tickRate) {
            ticks += error * GAIN;
            jitterTicks += (Math.abs(error) - jitterTicks) * GAIN;
        } else {
            ticks = observed;
        }
        running = hostIsRunning;
        coastedSeconds = 0;
    }
}
