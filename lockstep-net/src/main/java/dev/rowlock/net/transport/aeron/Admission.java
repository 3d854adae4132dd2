package dev.rowlock.net.transport.aeron;

import java.util.concurrent.TimeUnit;

/** Decides whether a listener takes one more connection, each of which maps 1.5 MiB of memory. */
final class Admission {
    private static final long WINDOW_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Limits limits;
    private long windowStartNanos;
    private int admittedInWindow;

    Admission(Limits limits, long nowNanos) {
        this.limits = limits;
        windowStartNanos = nowNanos;
    }

    boolean tryAdmit(int connections, long nowNanos) {
        if (nowNanos - windowStartNanos >= WINDOW_NANOS) {
            windowStartNanos = nowNanos;
            admittedInWindow = 0;
        }
        if (connections >= limits.connections() || admittedInWindow >= limits.setupsPerSecond()) {
            return false;
        }
        admittedInWindow++;
        return true;
    }
}
