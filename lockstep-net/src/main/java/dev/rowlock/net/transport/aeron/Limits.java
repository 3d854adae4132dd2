package dev.rowlock.net.transport.aeron;

import java.time.Duration;

/**
 * What strangers can make a listener spend. Each connection maps 1.5 MiB of shared memory.
 *
 * @param connections the most at once, counting those still being set up or freed
 * @param connectionsPerAddress the most that one IP address may have dialled
 * @param setupsPerSecond new connections in a burst, and in each second after it; the rest get in on a later try
 * @param firstPacketTimeout how long an incoming connection may hold its place without a packet,
 *     since until then its owner does not know of it and cannot disconnect it
 */
public record Limits(int connections, int connectionsPerAddress, int setupsPerSecond, Duration firstPacketTimeout) {
    /** Room for a full match in which everyone calls everyone, and for a joiner that loads before it speaks. */
    public static final Limits DEFAULT = new Limits(128, 64, 64, Duration.ofSeconds(60));

    /** These limits, with another wait for a connection's first packet. */
    public Limits withFirstPacketTimeout(Duration timeout) {
        return new Limits(connections, connectionsPerAddress, setupsPerSecond, timeout);
    }
}
