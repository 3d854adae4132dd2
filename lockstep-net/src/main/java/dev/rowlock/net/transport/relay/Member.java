package dev.rowlock.net.transport.relay;

import dev.rowlock.net.transport.rate.TokenBucket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One connection to the relay, in a room or yet to enter one. */
final class Member {
    /** Two pings and a half, and less than a peer waits before it dials again. */
    private static final long LIVE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final int ENTRY_BURST = 20;
    private static final Duration ENTRY_INTERVAL = Duration.ofMillis(200);
    private static final int FLOOD_SECONDS = 4;

    final int connection;
    final String machine;
    final byte[] nonce;
    final long connectedAtNanos;
    final TokenBucket packets;
    final TokenBucket excess;

    /** Each entry costs a signature check. */
    final TokenBucket entries = new TokenBucket(ENTRY_BURST, ENTRY_INTERVAL);

    long heardAtNanos;

    @Nullable
    RelayRoom room;

    byte slot;
    long identity;
    int revision;
    boolean hosting;
    Set<Long> roster = Set.of();

    Member(int connection, String machine, byte[] nonce, int packetsPerSecond, long nowNanos) {
        this.connection = connection;
        this.machine = machine;
        this.nonce = nonce;
        connectedAtNanos = nowNanos;
        Duration interval = Duration.ofSeconds(1).dividedBy(packetsPerSecond);
        packets = new TokenBucket(packetsPerSecond, interval);
        excess = new TokenBucket(FLOOD_SECONDS * packetsPerSecond, interval);
    }

    boolean isLive(long nowNanos) {
        return nowNanos - heardAtNanos < LIVE_NANOS;
    }
}
