package dev.rowlock.net.link;

import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;

/** The receiving end of a byte stream: puts slices back in order, whatever was lost, repeated or overtaken. */
final class ReceiveStream {
    private final byte[] ring = new byte[Pages.WINDOW * Pages.BYTES];

    // A slice starts at a page or at an acknowledged position, so what a page holds is always a prefix.
    private final long[] pageFilledUpTo = new long[Pages.WINDOW];

    private long consumed;
    private long contiguous;
    private long highest;

    long contiguous() {
        return contiguous;
    }

    int available() {
        return (int) (contiguous - consumed);
    }

    /** Takes a slice. What does not fit until more is consumed is ignored, and the sender repeats it. */
    void accept(int position, DirectBuffer slice, int offset, int length) {
        long start = Pages.widen(position, contiguous);
        long end = Math.min(start + length, Pages.start(Pages.containing(consumed) + Pages.WINDOW));
        for (long page = Pages.containing(Math.max(start, contiguous)); Pages.start(page) < end; page++) {
            long from = filledUpTo(page);
            long to = Math.min(end, Pages.start(page + 1));
            if (start <= from && from < to) {
                slice.getBytes(offset + (int) (from - start), ring, indexOf(from), (int) (to - from));
                pageFilledUpTo[Pages.slot(page)] = to;
                highest = Math.max(highest, to);
            }
        }
        while (filledUpTo(Pages.containing(contiguous)) > contiguous) {
            contiguous = filledUpTo(Pages.containing(contiguous));
        }
    }

    /** Writes a bit for each whole page held after the first gap's page, and returns the length in bytes. */
    int describeHeldPages(MutableDirectBuffer target) {
        long first = Pages.containing(contiguous) + 1;
        int length = 0;
        for (long base = first; Pages.start(base + 1) <= highest; base += Byte.SIZE) {
            int bits = 0;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                bits |= filledUpTo(base + bit) == Pages.start(base + bit + 1) ? 1 << bit : 0;
            }
            target.putByte(length++, (byte) bits);
        }
        return length;
    }

    /** One of the {@link #available} bytes. */
    byte peek(int index) {
        return ring[indexOf(consumed + index)];
    }

    /** Moves some of the {@link #available} bytes to the start of an array. */
    void read(byte[] target, int length) {
        int at = indexOf(consumed);
        int beforeWrap = Math.min(length, ring.length - at);
        System.arraycopy(ring, at, target, 0, beforeWrap);
        System.arraycopy(ring, 0, target, beforeWrap, length - beforeWrap);
        consumed += length;
    }

    private long filledUpTo(long page) {
        return Math.max(pageFilledUpTo[Pages.slot(page)], Pages.start(page));
    }

    private int indexOf(long position) {
        return (int) (position % ring.length);
    }
}
