package dev.rowlock.net.link;

/** How a stream divides into the pages that a backlog is sent and acknowledged in. */
final class Pages {
    /** Also the longest slice in a packet, which leaves room for the header in one datagram. */
    static final int BYTES = 1024;

    /** How many pages can be on their way at once. */
    static final int WINDOW = 256;

    private Pages() {}

    static long containing(long position) {
        return position / BYTES;
    }

    static long start(long page) {
        return page * BYTES;
    }

    static int slot(long page) {
        return (int) (page % WINDOW);
    }

    /** The position nearest to a known one that has these low 32 bits. */
    static long widen(int position, long near) {
        return near + (position - (int) near);
    }
}
