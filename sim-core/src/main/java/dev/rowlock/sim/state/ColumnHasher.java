package dev.rowlock.sim.state;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.zip.CRC32C;

/**
 * Hashes columns with CRC-32C over their little-endian bytes. The processor computes it faster than
 * any other hash, and it is certain to change when a single {@code int} does.
 */
final class ColumnHasher {
    /** The hash of a column with no rows. */
    static final int OF_NOTHING = 0;

    // Small enough to stay in the first-level cache between the copy and the CRC.
    private static final int CHUNK_BYTES = 16 * 1024;

    /** Up to this length a plain loop copies a column sooner than a buffer's bulk copy gets started. */
    private static final int SHORT_INTS = 16;

    private static final VarHandle INT_BYTES =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final long INVERSE_MULTIPLIER = 0xF1DE83E19937733DL;
    private static final int REFLECTED_POLYNOMIAL = 0x82F63B78;

    private final CRC32C crc = new CRC32C();
    private final ByteBuffer chunk = ByteBuffer.allocateDirect(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final byte[] shortChunk = new byte[SHORT_INTS * Integer.BYTES];
    private final IntBuffer intChunk = chunk.asIntBuffer();
    private final LongBuffer longChunk = chunk.asLongBuffer();

    /** Every step is reversible, so a change to any one folded value changes the result. */
    static long fold(long hash, long value) {
        long mixed = (hash ^ value) * ODD_MULTIPLIER;
        return (mixed ^ (mixed >>> 32)) + ODD_MULTIPLIER;
    }

    /** Given what {@link #fold} returned and either of its arguments, returns the other. */
    static long unfold(long folded, long argument) {
        long shifted = folded - ODD_MULTIPLIER;
        return ((shifted ^ (shifted >>> 32)) * INVERSE_MULTIPLIER) ^ argument;
    }

    /** The bits to flip one value earlier in a column, for the same effect on its hash as flipping these. */
    static int oneIntEarlier(int flippedBits) {
        int bits = flippedBits;
        for (int i = 0; i < Integer.SIZE; i++) {
            bits = bits < 0 ? ((bits ^ REFLECTED_POLYNOMIAL) << 1) | 1 : bits << 1;
        }
        return bits;
    }

    int hash(int[] values, int count) {
        return count <= SHORT_INTS ? hashShort(values, count) : hashInChunks(values, count);
    }

    private int hashShort(int[] values, int count) {
        for (int i = 0; i < count; i++) {
            INT_BYTES.set(shortChunk, i * Integer.BYTES, values[i]);
        }
        crc.reset();
        crc.update(shortChunk, 0, count * Integer.BYTES);
        return (int) crc.getValue();
    }

    private int hashInChunks(int[] values, int count) {
        crc.reset();
        for (int done = 0; done < count; done += intChunk.capacity()) {
            int length = Math.min(count - done, intChunk.capacity());
            intChunk.put(0, values, done, length);
            crc.update(chunk.limit(length * Integer.BYTES).rewind());
        }
        return (int) crc.getValue();
    }

    int hash(long[] values, int count) {
        crc.reset();
        for (int done = 0; done < count; done += longChunk.capacity()) {
            int length = Math.min(count - done, longChunk.capacity());
            longChunk.put(0, values, done, length);
            crc.update(chunk.limit(length * Long.BYTES).rewind());
        }
        return (int) crc.getValue();
    }
}
