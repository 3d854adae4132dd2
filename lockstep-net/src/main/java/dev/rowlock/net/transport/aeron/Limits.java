package dev.rowlock.net.transport.aeron;

import java.time.Duration;

/**
 * What strangers can make a listener spend.
 *
 * @param connections the most at once, counting those still being set up or freed
 * @param setupsPerSecond the most new connections in a second; the rest get in on a later try
 * @param firstPacketTimeout how long an incoming connection may hold its place without a packet,
 *     since until then the game does not know of it and cannot disconnect it
 */
record Limits(int connections, int setupsPerSecond, Duration firstPacketTimeout) {
    static final Limits DEFAULT = new Limits(64, 16, Duration.ofSeconds(10));
}
