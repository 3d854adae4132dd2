package dev.rowlock.net.match;

import dev.rowlock.net.transport.Transport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a match's rows come from: this peer makes them, or receives them. */
sealed interface Role<W> extends Transport.Receiver permits Host, Joiner {
    /** Null until a joiner has been welcomed. */
    @Nullable
    Run<W> run();

    /** Acts on the packets just received and on the time passed, then sends. */
    void advance();

    void setReady(boolean ready);

    /** Tells the others that this peer is leaving. */
    void sayFarewell();

    /** Whether any link is still open, if only to repeat a farewell. */
    boolean hasLinks();

    void closeLinks();

    double interpolation();

    NetworkStatistics statistics();

    List<Seat> seats();

    /** A bit for each seat. */
    int laggingSeats();

    long hostSilenceMs();
}
