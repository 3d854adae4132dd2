package dev.rowlock.net.transport.relay;

import java.util.Optional;
import org.agrona.MutableDirectBuffer;

/** How one connection of a {@link RoutedTransport} reaches the other peer: directly, or on a channel through the relay. */
final class Path {
    final int id;
    final Optional<String> address;

    /** The kind of packet that it sends. */
    byte kind = Wire.DIRECT;

    /** The inner transport's connection, while it is direct. */
    int connection = RelayLink.NO_CONNECTION;

    /** Whether this peer dialled it, and has yet to learn if a peer or a relay is at that address. */
    boolean mayBeRelay;

    byte slot;
    short channel;
    long identity;

    Path(int id, Optional<String> address) {
        this.id = id;
        this.address = address;
    }

    /** Callers number their own channels, so an answerer needs the caller's slot too. */
    static int keyOf(boolean isAnswering, byte slot, short channel) {
        return (isAnswering ? (1 + Byte.toUnsignedInt(slot)) << Short.SIZE : 0) | Short.toUnsignedInt(channel);
    }

    int key() {
        return keyOf(kind == Wire.BACK, slot, channel);
    }

    /** Returns the header's length. */
    int writeHeader(MutableDirectBuffer packet) {
        packet.putByte(0, kind);
        packet.putByte(Wire.SLOT_OFFSET, slot);
        packet.putShort(Wire.CHANNEL_OFFSET, channel, Wire.ORDER);
        packet.putLong(Wire.IDENTITY_OFFSET, identity, Wire.ORDER);
        return Wire.headerBytesOf(kind);
    }
}
