package dev.rowlock.net.link;

import java.util.Arrays;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;

/** The sending end of a byte stream: keeps bytes until they are acknowledged, and knows which pages are due. */
final class SendStream {
    static final long NO_PAGE = -1;

    private byte[] ring;
    private final long[] pageSentUpTo = new long[Pages.WINDOW];
    private final long[] pageSentAtMs = new long[Pages.WINDOW];
    private final boolean[] pageWasRepeated = new boolean[Pages.WINDOW];
    private final long[] heldPages = new long[Pages.WINDOW];
    private long written;
    private long acknowledged;

    SendStream(int capacity) {
        ring = new byte[capacity];
        Arrays.fill(heldPages, NO_PAGE);
    }

    long written() {
        return written;
    }

    long acknowledged() {
        return acknowledged;
    }

    int room() {
        return ring.length - (int) (written - acknowledged);
    }

    /** Enlarges the ring, keeping what is unacknowledged. */
    void grow(int extraBytes) {
        var larger = new byte[ring.length + extraBytes];
        for (long position = acknowledged; position < written; position++) {
            larger[(int) (position % larger.length)] = ring[(int) (position % ring.length)];
        }
        ring = larger;
    }

    /** The caller has checked {@link #room}. */
    void write(DirectBuffer source, int length) {
        int at = (int) (written % ring.length);
        int beforeWrap = Math.min(length, ring.length - at);
        source.getBytes(0, ring, at, beforeWrap);
        source.getBytes(beforeWrap, ring, 0, length - beforeWrap);
        written += length;
    }

    /** Copies up to a page's worth from a position, and returns the length. */
    int copySlice(long position, MutableDirectBuffer target) {
        int length = (int) Math.min(written - position, Pages.BYTES);
        int at = (int) (position % ring.length);
        int beforeWrap = Math.min(length, ring.length - at);
        target.putBytes(0, ring, at, beforeWrap);
        target.putBytes(beforeWrap, ring, 0, length - beforeWrap);
        return length;
    }

    /** Takes an acknowledgement: a position, and a bit for each whole page held after that position's page. */
    void acknowledge(int position, DirectBuffer pagesHeld, int offset, int length) {
        long upTo = Pages.widen(position, acknowledged);
        if (upTo < acknowledged || upTo > written) {
            return;
        }
        acknowledged = upTo;
        for (int bit = 0; bit < length * Byte.SIZE; bit++) {
            if ((pagesHeld.getByte(offset + bit / Byte.SIZE) & (1 << (bit % Byte.SIZE))) != 0) {
                long page = Pages.containing(upTo) + 1 + bit;
                heldPages[Pages.slot(page)] = page;
            }
        }
    }

    /**
     * Picks the oldest page, past what every packet repeats, that has unsent bytes or has gone
     * unacknowledged for too long, and notes it as sent.
     */
    long takeDuePage(long nowMs, long firstPatienceMs, long patienceMs) {
        if (written - acknowledged <= Pages.BYTES) {
            return NO_PAGE;
        }
        long first = Pages.containing(acknowledged);
        for (long page = first + 1; page < first + Pages.WINDOW && Pages.start(page) < written; page++) {
            int slot = Pages.slot(page);
            long end = Math.min(written, Pages.start(page + 1));
            boolean isNew = pageSentUpTo[slot] < end;
            boolean isOverdue = nowMs - pageSentAtMs[slot] >= (pageWasRepeated[slot] ? patienceMs : firstPatienceMs);
            if (heldPages[slot] != page && (isNew || isOverdue)) {
                pageWasRepeated[slot] = !isNew;
                pageSentUpTo[slot] = end;
                pageSentAtMs[slot] = nowMs;
                return page;
            }
        }
        return NO_PAGE;
    }
}
