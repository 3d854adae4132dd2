package dev.rowlock.net.fuzz;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A fuzzer's input read as steps, so that any bytes are a script: a code, a length in two bytes, then that many. */
public final class Script {
    private static final int STEP_HEADER_BYTES = 3;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    public static List<Step> parse(byte[] input) {
        var steps = new ArrayList<Step>();
        for (var in = ByteBuffer.wrap(input); in.remaining() >= STEP_HEADER_BYTES; ) {
            int code = Byte.toUnsignedInt(in.get());
            var body = new byte[Math.min(in.getChar(), in.remaining())];
            in.get(body);
            steps.add(new Step(code, body));
        }
        return steps;
    }

    public Script add(int code, byte... body) {
        bytes.writeBytes(ByteBuffer.allocate(STEP_HEADER_BYTES)
                .put((byte) code)
                .putChar((char) body.length)
                .array());
        bytes.writeBytes(body);
        return this;
    }

    public byte[] toBytes() {
        return bytes.toByteArray();
    }

    @SuppressWarnings("ArrayRecordComponent") // Targets repair the bytes in place.
    public record Step(int code, byte[] body) {
        public boolean has(int flag) {
            return (code & flag) != 0;
        }
    }
}
