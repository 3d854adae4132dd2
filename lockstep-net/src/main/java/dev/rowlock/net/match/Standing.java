package dev.rowlock.net.match;

import dev.rowlock.net.link.Status;
import dev.rowlock.net.wire.sbe.HostStatusDecoder;
import dev.rowlock.net.wire.sbe.StandingDecoder;
import dev.rowlock.net.wire.sbe.StandingEncoder;
import dev.rowlock.sim.input.Row;

/** What a peer in search of a host says of itself, on every packet. It is reused, so as not to allocate. */
final class Standing {
    /** Ranks after every seat. */
    private static final int NO_SEAT = Row.MAX_PILOTS;

    private static final int CONTENT = 0;
    private static final int SEARCHING = 1;
    private static final int ORPHANED = 2;

    private final StandingEncoder encoder = new StandingEncoder();
    private final StandingDecoder decoder = new StandingDecoder();
    private int plight = SEARCHING;
    private int seat = NO_SEAT;
    private int epoch;
    private int sequence;
    private long chain;

    static boolean isOfHost(Status status) {
        return status.length() == HostStatusDecoder.BLOCK_LENGTH;
    }

    void describe(Run<?> run, boolean isSearching, boolean hasLostHost) {
        plight = hasLostHost ? ORPHANED : isSearching ? SEARCHING : CONTENT;
        // A peer that has yet to get its first row has no match to lead.
        seat = run.hasStarted() ? Math.min(NO_SEAT, Integer.numberOfTrailingZeros(run.seats)) : NO_SEAT;
        epoch = run.epoch();
        sequence = run.sequence();
        chain = run.chain();
    }

    /** Takes on another peer's standing. A status that is none, such as a host's, reads as not orphaned. */
    void read(Status status) {
        if (status.length() != StandingDecoder.BLOCK_LENGTH) {
            plight = SEARCHING;
            return;
        }
        decoder.wrap(status.buffer(), 0, StandingDecoder.BLOCK_LENGTH, StandingDecoder.SCHEMA_VERSION);
        plight = decoder.plight();
        seat = decoder.seat();
        epoch = decoder.epoch();
        sequence = decoder.sequence();
        chain = decoder.chain();
    }

    void writeTo(Status status) {
        encoder.wrap(status.buffer(), 0)
                .plight((short) plight)
                .seat((short) seat)
                .epoch(epoch)
                .sequence(sequence)
                .chain(chain);
        status.setLength(encoder.encodedLength());
    }

    boolean isOrphaned() {
        return plight == ORPHANED;
    }

    /** Whether the peer hears its host, so that a link to or from it is only standing by. */
    boolean isContent() {
        return plight == CONTENT;
    }

    boolean hasSeat() {
        return seat < NO_SEAT;
    }

    int sequence() {
        return sequence;
    }

    long chain() {
        return chain;
    }

    /**
     * Whether this peer should lead rather than the other. A few rows do not count, since they are passed
     * on while the choice is made and would change it.
     */
    boolean outranks(Standing other, int tickRate) {
        if (!hasSeat() || !other.hasSeat()) {
            return hasSeat();
        }
        if (epoch != other.epoch) {
            return epoch > other.epoch;
        }
        return Line.isFarAhead(sequence, other.sequence, tickRate)
                || (seat < other.seat && !Line.isFarAhead(other.sequence, sequence, tickRate));
    }
}
