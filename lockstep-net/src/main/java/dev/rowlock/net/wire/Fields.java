package dev.rowlock.net.wire;

import dev.rowlock.net.Bytes;
import java.util.function.Consumer;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Copies bytes out of packets and records. */
public final class Fields {
    private Fields() {}

    /** A copy of part of a buffer. */
    public static byte[] copy(DirectBuffer source, int offset, int length) {
        var copy = new byte[length];
        source.getBytes(offset, copy);
        return copy;
    }

    /** A copy of all that a reader has left. */
    public static byte[] copyRest(ByteReader in) {
        return copy(in.buffer(), in.position(), in.remaining());
    }

    /** Copies a decoder's next field. Wrapping it first checks its stated length before anything is allocated. */
    public static Bytes copyOf(Consumer<DirectBuffer> wrapField) {
        var view = new UnsafeBuffer();
        wrapField.accept(view);
        return Bytes.of(view);
    }
}
