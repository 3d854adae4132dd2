package dev.rowlock.net.transport;

import java.util.Optional;
import java.util.Set;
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
    int MAX_PACKET_BYTES = 1092;

    /** What a transport must carry for others, such as encryption and the relay, to wrap it with their headers. */
    int MAX_WRAPPED_BYTES = 1120;

    /** The identity of a peer that has none. It can play, but cannot reconnect or take over as host. */
    long ANONYMOUS = 0;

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

    /** Who this peer is to the others. It stays the same across runs, so that a player gets their pilot back. */
    default long identity() {
        return ANONYMOUS;
    }

    /** The proven identity of the other side of a connection on which a packet has arrived. */
    default long identityOf(int connection) {
        return ANONYMOUS;
    }

    /**
     * What another peer of the match would pass to {@link #connect} to reach the other side of a connection
     * on which a packet has arrived. Without it, that peer cannot take over as host.
     */
    default Optional<String> addressOf(int connection) {
        return Optional.empty();
    }

    /** One sentence for the player, once a connection that this peer dialled has been refused for good. */
    default Optional<String> refusal(int connection) {
        return Optional.empty();
    }

    /** One sentence for the player while something that all links need is down, such as a relay. It must not allocate. */
    default Optional<String> outage() {
        return Optional.empty();
    }

    /**
     * Another address at which the match may be, as after a change of host. A joiner whose first call goes unanswered
     * asks in every poll, and dials the first that it is given. This must not block.
     */
    default Optional<String> findHostElsewhere() {
        return Optional.empty();
    }

    /**
     * Tells the transport who holds a seat in the match, and whether this peer hosts it, whenever either
     * changes. A transport may use that to let only them reclaim a room, or to announce the match.
     */
    default void setRoster(Set<Long> identities, boolean hosting) {}

    /** Gives packets already sent a moment to leave, then frees everything. */
    @Override
    void close();

    /**
     * The check that every {@link #send} starts with.
     *
     * @throws IllegalArgumentException unless the length is from 0 to {@code maxBytes}
     */
    static void checkLength(int length, int maxBytes) {
        if (length < 0 || length > maxBytes) {
            throw new IllegalArgumentException("A packet holds up to " + maxBytes + " bytes, not " + length + ".");
        }
    }

    /** Takes packets from {@link #poll}. */
    @FunctionalInterface
    interface Receiver {
        /** The buffer is valid only during the call. */
        void onPacket(int connection, DirectBuffer packet, int offset, int length);
    }
}
