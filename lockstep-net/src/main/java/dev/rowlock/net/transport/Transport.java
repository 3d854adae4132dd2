package dev.rowlock.net.transport;

import org.agrona.DirectBuffer;

/**
 * Carries packets between this peer and others. A packet may be lost, repeated or reordered, but
 * arrives whole or not at all. One thread makes every call; {@link #send} and {@link #poll} neither
 * block nor allocate.
 *
 * <p>A connection is named by a non-negative id that this transport never reuses. An incoming one
 * first shows as a packet with a new id.
 */
public interface Transport extends AutoCloseable {
    /** The longest packet that every transport carries in one datagram. */
    int MAX_PACKET_BYTES = 1120;

    /**
     * Starts connecting, and returns the connection's id at once. Packets sent before the other side
     * answers may be lost.
     *
     * @throws TransportException if the address is malformed or cannot be resolved
     */
    int connect(String address);

    /** Sends a packet, or drops it if the connection is congested or gone. */
    void send(int connection, DirectBuffer packet, int offset, int length);

    /**
     * Hands over the packets that have arrived, and returns how many. The receiver may call {@link
     * #send} and {@link #disconnect}.
     *
     * @throws TransportException if the transport has failed for good
     */
    int poll(long nowNanos, Receiver receiver);

    /** Frees a connection. Nothing more arrives under its id. */
    void disconnect(int connection);

    /** Gives packets already sent a moment to leave, then frees everything. */
    @Override
    void close();

    /**
     * The check that every {@link #send} starts with.
     *
     * @throws IllegalArgumentException unless the length is from 0 to {@link #MAX_PACKET_BYTES}
     */
    static void checkLength(int length) {
        if (length < 0 || length > MAX_PACKET_BYTES) {
            throw new IllegalArgumentException(
                    "A packet holds up to " + MAX_PACKET_BYTES + " bytes, not " + length + ".");
        }
    }

    /** Takes packets from {@link #poll}. */
    @FunctionalInterface
    interface Receiver {
        /** The buffer is valid only during the call. */
        void onPacket(int connection, DirectBuffer packet, int offset, int length);
    }
}
