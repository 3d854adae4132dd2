package dev.rowlock.net.wire;

import java.nio.ByteOrder;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Reads what {@link ByteWriter} wrote. Reading past the end throws {@link MalformedException}. */
public final class ByteReader {
    private DirectBuffer buffer = new UnsafeBuffer(new byte[0]);
    private int position;
    private int end;

    /** A reader with nothing to read. */
    public ByteReader() {}

    /** Points the reader at some bytes. */
    public ByteReader wrap(DirectBuffer source, int offset, int length) {
        buffer = source;
        position = offset;
        end = offset + length;
        return this;
    }

    /** The buffer being read. */
    public DirectBuffer buffer() {
        return buffer;
    }

    /** The offset of the next byte. */
    public int position() {
        return position;
    }

    /** The number of bytes left. */
    public int remaining() {
        return end - position;
    }

    /** Passes over some bytes, and returns the offset of the first. */
    public int skip(int bytes) {
        if (bytes < 0 || bytes > remaining()) {
            throw new MalformedException("data that ends too soon");
        }
        position += bytes;
        return position - bytes;
    }

    /** The next byte, from 0 to 255. */
    public int getByte() {
        return buffer.getByte(skip(1)) & 0xFF;
    }

    /** See {@link ByteWriter#putInt}. */
    public int getInt() {
        return buffer.getInt(skip(Integer.BYTES), ByteOrder.LITTLE_ENDIAN);
    }

    /** See {@link ByteWriter#putLong}. */
    public long getLong() {
        return buffer.getLong(skip(Long.BYTES), ByteOrder.LITTLE_ENDIAN);
    }

    /** See {@link ByteWriter#putVarint}. */
    public int getVarint() {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            int next = getByte();
            value |= (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new MalformedException("a number longer than five bytes");
    }

    /** See {@link ByteWriter#putSignedVarint}. */
    int getSignedVarint() {
        int value = getVarint();
        return (value >>> 1) ^ -(value & 1);
    }

    /** See {@link ByteWriter#putSparseLong}. */
    public long getSparseLong() {
        long value = 0;
        for (int marks = getByte(); marks != 0; marks &= marks - 1) {
            value |= (long) getByte() << (Integer.numberOfTrailingZeros(marks) * Byte.SIZE);
        }
        return value;
    }
}
