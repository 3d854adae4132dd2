package dev.rowlock.net.transport.rate;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenBucketTest {
    @ParameterizedTest(name = "on a clock that starts at {0}")
    @ValueSource(longs = {-5_000, 0, 5_000})
    void afterABurstEachTokenTakesAnInterval(long startNanos) {
        var bucket = new TokenBucket(2, Duration.ofNanos(100));

        assertTrue(bucket.tryTake(startNanos));
        assertTrue(bucket.tryTake(startNanos));
        assertFalse(bucket.tryTake(startNanos + 99));
        assertTrue(bucket.tryTake(startNanos + 100));
        assertFalse(bucket.tryTake(startNanos + 199));
    }
}
