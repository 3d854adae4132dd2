package dev.rowlock.net.transport.rate;

import java.time.Duration;

/** Allows a burst of something, and after that one for each interval that passes. */
public final class TokenBucket {
    private final long intervalNanos;
    private final long capacityNanos;
    private long debtNanos;
    private long lastNanos;

    /** A full bucket. */
    public TokenBucket(int burst, Duration interval) {
        intervalNanos = interval.toNanos();
        capacityNanos = burst * intervalNanos;
    }

    /** Whether a token is there to take. */
    public boolean hasToken(long nowNanos) {
        debtNanos = Math.max(0, debtNanos - Math.max(0, nowNanos - lastNanos));
        lastNanos = nowNanos;
        return debtNanos + intervalNanos <= capacityNanos;
    }

    /** Takes a token if one is there. */
    public boolean tryTake(long nowNanos) {
        boolean allowed = hasToken(nowNanos);
        if (allowed) {
            debtNanos += intervalNanos;
        }
        return allowed;
    }
}
