package dev.rowlock.net.match;

/** Room for the most recent of many records, each in one piece. A record is named by a position that only rises. */
final class ByteRing {
    /** The position of a record that was larger than the whole ring. */
    static final long NOT_KEPT = Long.MIN_VALUE / 2;

    final byte[] bytes;

    private long written;

    ByteRing(int capacity) {
        bytes = new byte[capacity];
    }

    /** Makes room for a record at the cost of the oldest, and returns its position. */
    long claim(int length) {
        if (length > bytes.length) {
            return NOT_KEPT;
        }
        int beforeEnd = bytes.length - offsetOf(written);
        long position = length > beforeEnd ? written + beforeEnd : written;
        written = position + length;
        return position;
    }

    boolean holds(long position) {
        return written - position <= bytes.length;
    }

    int offsetOf(long position) {
        return (int) (position % bytes.length);
    }
}
