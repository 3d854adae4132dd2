package dev.rowlock.net.match;

import dev.rowlock.net.transport.Transport;

/** Where a match's rows come from: this peer makes them, or receives them. */
sealed interface Role<W> extends Transport.Receiver permits Host, Joiner {
    /** Acts on the packets just received and on the time passed, then sends. Returns the role to have from now on. */
    Role<W> advance();

    /** Tells the others that this peer is leaving. */
    void sayFarewell();

    /** Whether any link is still open, if only to repeat a farewell. */
    boolean hasLinks();

    void closeLinks();

    double interpolation();

    /** Since this role or its link to the host began. */
    NetworkStatistics statistics();

    /** A bit for each seat. */
    int laggingSeats();
}
