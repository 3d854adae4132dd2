package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.state.InvalidStateException;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Reads and writes the messages that open, close and describe a link. Unlike those of play, they allocate. */
final class Messages {
    /** Rises with any change to the messages or to what they mean. */
    static final int PROTOCOL = 2;

    // In UTF-8 this stays within the schema's limit on text.
    private static final int MAX_TEXT_LENGTH = 600;
    private static final int MAX_BYTES = 32 * 1024;

    private Messages() {}

    static String plain(String text) {
        return PlainText.of(text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)));
    }

    static void write(Link link, int type, ToIntFunction<MutableDirectBuffer> encoder) {
        link.writeUrgent(type, encode(encoder));
    }

    static ByteWriter encode(ToIntFunction<MutableDirectBuffer> encoder) {
        var body = new ByteWriter(MAX_BYTES);
        body.advance(encoder.applyAsInt(body.buffer()));
        return body;
    }

    // The view ends where the message does, so a false length inside it fails the buffer's bounds check.
    static <T> T parse(ByteReader body, Function<DirectBuffer, T> decoder) {
        try {
            return decoder.apply(new UnsafeBuffer(body.buffer(), body.position(), body.remaining()));
        } catch (InvalidStateException e) {
            throw new MalformedException("an impossible state");
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new MalformedException("a garbled message");
        }
    }
}
