package dev.rowlock.net.transport.secure;

import dev.rowlock.net.transport.rate.TokenBucket;
import java.time.Duration;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Limits how fast strangers, all together, can try invites on this peer. */
final class Guesses {
    static final int BURST = 10;
    static final Duration INTERVAL = Duration.ofSeconds(6);

    private final TokenBucket wrongOnes = new TokenBucket(BURST, INTERVAL);
    private volatile Set<Long> roster = Set.of();

    void exempt(Set<Long> identities) {
        roster = Set.copyOf(identities);
    }

    /** Returns null to let the caller in. Past the limit the guess is not looked at, so it teaches nothing. */
    synchronized @Nullable Refusal judge(long caller, long nowNanos, BooleanSupplier isRight) {
        if (!roster.contains(caller) && !wrongOnes.hasToken(nowNanos)) {
            return Refusal.TOO_MANY_GUESSES;
        }
        if (isRight.getAsBoolean()) {
            return null;
        }
        wrongOnes.tryTake(nowNanos);
        return Refusal.WRONG_INVITE;
    }
}
