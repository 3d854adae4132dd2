package dev.rowlock.net.link;

import java.util.concurrent.TimeUnit;

/**
 * The protocol's time: the caller's clock with this peer's own freezes cut out. A peer that was stopped
 * for a minute therefore neither takes the others for silent nor runs a minute of ticks at once.
 */
public final class AwakeClock {
    private static final long LONGEST_STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final double NANOS_PER_SECOND = 1e9;

    private boolean started;
    private long lastReadingNanos;
    private long stepNanos;
    private long nowNanos;
    private long freezeNanos;
    private long firstReadingNanos;

    /** A clock at zero. */
    public AwakeClock() {}

    /** Moves on to a new reading of any monotonic clock. */
    public void advanceTo(long readingNanos) {
        long elapsedNanos = started ? Math.max(0, readingNanos - lastReadingNanos) : 0;
        firstReadingNanos = started ? firstReadingNanos : readingNanos;
        started = true;
        lastReadingNanos = readingNanos;
        freezeNanos = elapsedNanos > LONGEST_STEP_NANOS ? elapsedNanos : 0;
        stepNanos = Math.min(elapsedNanos, LONGEST_STEP_NANOS);
        nowNanos += stepNanos;
    }

    /** The caller's clock as it first read, which differs from one run of a program to the next. */
    public long firstReadingNanos() {
        return firstReadingNanos;
    }

    /** Time awake since the first reading. */
    public long nowMs() {
        return TimeUnit.NANOSECONDS.toMillis(nowNanos);
    }

    /** Time awake between the last two readings. */
    public double stepSeconds() {
        return stepNanos / NANOS_PER_SECOND;
    }

    /** Whether the last reading ended a freeze, so that packets read now may have waited for long. */
    boolean justWoke() {
        return freezeNanos > 0;
    }

    /** The length of the freeze that the last reading ended, or 0. */
    public long freezeMs() {
        return TimeUnit.NANOSECONDS.toMillis(freezeNanos);
    }
}
