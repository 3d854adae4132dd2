package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.Fields;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.PartEncoder;
import dev.rowlock.sim.Simulation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.ToIntFunction;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/** Carries messages as large as a whole state over one link, deflated and in parts. It allocates freely. */
final class Bulk {
    private static final int PART_BYTES = 32 * 1024;

    /** For all that a message holds beside a state: hashes, checksums and text. */
    private static final int SPARE_BYTES = 1 << 20;

    private final Link link;
    private final int maxBytes;
    private ByteArrayOutputStream received = new ByteArrayOutputStream();

    Bulk(Link link, Simulation<?> simulation) {
        this(link, simulation.state().schema().maxBytes());
    }

    Bulk(Link link, int payloadBytes) {
        this.link = link;
        maxBytes = payloadBytes + SPARE_BYTES;
    }

    /** Queues a message, given an encoder that returns its length. The link's backlog grows to hold it. */
    void write(int type, ToIntFunction<MutableDirectBuffer> encoder) {
        var plain = new ExpandableArrayBuffer();
        int length = encoder.applyAsInt(plain);
        byte[] deflated;
        try (var in = new DeflaterInputStream(new ByteArrayInputStream(plain.byteArray(), 0, length))) {
            deflated = in.readAllBytes();
        } catch (IOException e) {
            throw new IllegalStateException("Reading from memory failed", e);
        }
        var part = new ByteWriter(PART_BYTES);
        for (int at = 0; at < deflated.length; at += PART_BYTES) {
            int size = Math.min(PART_BYTES, deflated.length - at);
            part.reset().buffer().putBytes(0, deflated, at, size);
            part.advance(size);
            link.writeUrgent(at + size == deflated.length ? type : PartEncoder.TEMPLATE_ID, part);
        }
    }

    void readPart(ByteReader body) {
        if (received.size() + body.remaining() > maxBytes) {
            throw tooLong();
        }
        received.writeBytes(Fields.copyRest(body));
    }

    /** Takes the last part, and returns the whole message. */
    ByteReader readLast(ByteReader body) {
        readPart(body);
        return readWhole();
    }

    /** Returns the message that the parts so far make up. */
    ByteReader readWhole() {
        try (var in = new InflaterInputStream(new ByteArrayInputStream(received.toByteArray()))) {
            received = new ByteArrayOutputStream();
            byte[] plain = in.readNBytes(maxBytes + 1);
            if (plain.length > maxBytes) {
                throw tooLong();
            }
            return new ByteReader().wrap(new UnsafeBuffer(plain), 0, plain.length);
        } catch (IOException e) {
            throw new MalformedException("garbled bulk data");
        }
    }

    private static MalformedException tooLong() {
        return new MalformedException("more bulk data than the limit");
    }
}
