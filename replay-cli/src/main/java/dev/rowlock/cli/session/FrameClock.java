package dev.rowlock.cli.session;

/** The time from one frame to the next. A long gap is a freeze, and counts as a short one. */
final class FrameClock {
    private static final double MAX_FRAME_SECONDS = 0.25;
    private static final double NANOS_PER_SECOND = 1e9;

    private boolean isRunning;
    private long lastNanos;

    double secondsUntil(long nowNanos) {
        double seconds = isRunning ? (double) (nowNanos - lastNanos) / NANOS_PER_SECOND : 0;
        isRunning = true;
        lastNanos = nowNanos;
        return Math.min(seconds, MAX_FRAME_SECONDS);
    }
}
