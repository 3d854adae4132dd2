package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.transport.Transport;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/** Where a match's rows come from: this peer makes them, or receives them. */
abstract sealed class Role<W> implements Transport.Receiver permits Host, Joiner {
    final Station<W> station;
    final Journal journal;

    Role(Station<W> station) {
        this.station = station;
        journal = station.journal;
    }

    /** Hands a packet to its link. A connection that has none is a new caller. */
    @Override
    public final void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        Link link = linkOf(connection);
        if (link == null && takesCaller()) {
            link = station.openLink(connection);
            addCaller(link);
        }
        if (link == null) {
            station.transport.disconnect(connection);
        } else {
            link.receive(packet, offset, length);
        }
    }

    abstract @Nullable Link linkOf(int connection);

    /** Whether one more caller would be answered. */
    abstract boolean takesCaller();

    abstract void addCaller(Link link);

    /** Acts on the packets just received and on the time passed, then sends. Returns the role to have from now on. */
    abstract Role<W> advance();

    /** Tells the others that this peer is leaving. */
    abstract void sayFarewell();

    /** Whether any link is still open, if only to repeat a farewell. */
    abstract boolean hasLinks();

    abstract void closeLinks();

    abstract double interpolation();

    /** Since this role or its link to the host began. */
    abstract NetworkStatistics statistics();

    /** A bit for each seat. */
    abstract int laggingSeats();
}
