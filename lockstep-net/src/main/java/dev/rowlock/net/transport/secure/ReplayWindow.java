package dev.rowlock.net.transport.secure;

/** Remembers which of the last 64 packet numbers have arrived, and takes any older one for a repeat. */
final class ReplayWindow {
    private long newest = -1;

    /** Bit n stands for the number n below the newest. */
    private long seen;

    boolean isNew(int number) {
        long age = newest - number;
        return number >= 0 && (age < 0 || (age < Long.SIZE && (seen >>> age & 1) == 0));
    }

    void add(int number) {
        if (number > newest) {
            long advance = number - newest;
            seen = advance < Long.SIZE ? seen << advance : 0;
            newest = number;
        }
        seen |= 1L << (newest - number);
    }
}
