package dev.rowlock.net.link;

import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** A few bytes that ride on every packet of a link, outside the stream, where only the newest matter. */
public final class Status {
    static final int MAX_BYTES = 18;

    private final UnsafeBuffer buffer = new UnsafeBuffer(new byte[MAX_BYTES]);
    private int length;
    private boolean fresh;

    Status() {}

    /** Holds the bytes from offset 0. */
    public MutableDirectBuffer buffer() {
        return buffer;
    }

    /** The number of bytes. */
    public int length() {
        return length;
    }

    /** Says how many bytes the caller has put in the buffer. */
    public void setLength(int length) {
        this.length = length;
    }

    /** Whether a packet has replaced the bytes since this was last asked. */
    public boolean takeFresh() {
        boolean wasFresh = fresh;
        fresh = false;
        return wasFresh;
    }

    void replace(DirectBuffer source, int offset, int newLength) {
        buffer.putBytes(0, source, offset, newLength);
        length = newLength;
        fresh = true;
    }
}
