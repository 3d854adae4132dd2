package dev.rowlock.net.match;

/**
 * A peer's own line of play, as it tells a host that it calls.
 *
 * @param matchId tells one match from another at the same address; 0 from a peer that has been in none
 * @param epoch of the last host that it followed, or its own as a host
 * @param sequence of its last row
 * @param followers the peers with seats that it hears as their host, or {@link #NOT_HOSTING}
 */
record Line(long matchId, int epoch, int sequence, int followers) {
    static final int NOT_HOSTING = -1;
    static final Line NONE = new Line(0, 0, 0, NOT_HOSTING);

    /** A line this many seconds of rows longer than another holds play that must not be thrown away. */
    private static final int FAR_SECONDS = 10;

    static boolean isFarAhead(int sequence, int otherSequence, int tickRate) {
        return (long) sequence - otherSequence > (long) FAR_SECONDS * tickRate;
    }

    boolean isHosting() {
        return followers != NOT_HOSTING;
    }

    /** Whether it went on under a later host for long after the other stood still, as a frozen host does. */
    boolean hasLeftBehind(Line other, int tickRate) {
        return epoch > other.epoch && isFarAhead(sequence, other.sequence, tickRate);
    }

    /** Of two hosts' lines, positive if this one should go on, negative if the other, and 0 for a tie. */
    int compare(Line other, int tickRate) {
        int more = followers - other.followers;
        if (Math.abs(more) <= 1 && (hasLeftBehind(other, tickRate) || other.hasLeftBehind(this, tickRate))) {
            return Integer.compare(epoch, other.epoch);
        }
        return more != 0 ? more : Integer.compare(epoch, other.epoch);
    }
}
