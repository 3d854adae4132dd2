package dev.rowlock.net.wire;

import java.nio.ByteOrder;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Appends the variable-length values that SBE has no encoding for, to a buffer of fixed size. */
public final class ByteWriter {
    /** The longest encoding of one {@code int}. */
    public static final int MAX_VARINT_BYTES = 5;

    private final UnsafeBuffer buffer;
    private int length;

    /** An empty writer. */
    public ByteWriter(int capacity) {
        buffer = new UnsafeBuffer(new byte[capacity]);
    }

    /** Holds what has been written, from offset 0. */
    public MutableDirectBuffer buffer() {
        return buffer;
    }

    /** The number of bytes written. */
    public int length() {
        return length;
    }

    /** Starts again, empty. */
    public ByteWriter reset() {
        length = 0;
        return this;
    }

    /** Counts bytes that the caller has put in the buffer at {@link #length}. */
    public void advance(int bytes) {
        length += bytes;
    }

    /** Appends the low eight bits. */
    public void putByte(int value) {
        buffer.putByte(length++, (byte) value);
    }

    /** Appends four bytes, lowest first. */
    public void putInt(int value) {
        buffer.putInt(length, value, ByteOrder.LITTLE_ENDIAN);
        length += Integer.BYTES;
    }

    /** Appends eight bytes, lowest first. */
    public void putLong(long value) {
        buffer.putLong(length, value, ByteOrder.LITTLE_ENDIAN);
        length += Long.BYTES;
    }

    /** Appends seven bits to a byte, lowest first, with the top bit set on all but the last. */
    public void putVarint(int value) {
        int rest = value;
        for (; (rest & ~0x7F) != 0; rest >>>= 7) {
            putByte(rest | 0x80);
        }
        putByte(rest);
    }

    /** Appends a varint of the value with its sign moved to the lowest bit, so that small negatives are short. */
    void putSignedVarint(int value) {
        putVarint((value << 1) ^ (value >> 31));
    }

    /** Appends a byte that marks the non-zero bytes of the value, then those bytes. */
    public void putSparseLong(long value) {
        int marksAt = length++;
        int marks = 0;
        for (int i = 0; i < Long.BYTES; i++) {
            int part = (int) (value >>> (i * Byte.SIZE)) & 0xFF;
            if (part != 0) {
                marks |= 1 << i;
                putByte(part);
            }
        }
        buffer.putByte(marksAt, (byte) marks);
    }
}
