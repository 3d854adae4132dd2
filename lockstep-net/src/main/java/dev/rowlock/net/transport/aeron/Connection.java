package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.Transport.Receiver;
import dev.rowlock.net.wire.Fields;
import io.aeron.ExclusivePublication;
import io.aeron.Image;
import io.aeron.Publication;
import io.aeron.Subscription;
import io.aeron.logbuffer.FragmentHandler;
import io.aeron.logbuffer.Header;
import java.util.concurrent.TimeUnit;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/** The two Aeron streams between two peers. Each connection has its own pair, so a slow one holds up no other. */
final class Connection {
    // A Route stands in for the sockets, so these addresses are never bound or sent to. Port 0 makes
    // the driver create a new endpoint each time, where it would otherwise share one.
    private static final String RECEIVES = "aeron:udp?endpoint=127.0.0.1:0|reliable=false";
    private static final String SENDS = "aeron:udp?endpoint=127.0.0.1:1|control=127.0.0.1:0|term-offset=0";

    private static final long LINGER_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int PACKETS_PER_TURN = 64;

    private enum State {
        /** Incoming, and its owner has had no packet from it yet. */
        UNANNOUNCED,
        OPEN,
        /** Hung up, with a moment left for packets that wait on flow control. */
        LINGERING,
        CLOSED
    }

    private final int id;
    private final Route route;
    private final Subscription subscription;
    private final ExclusivePublication publication;
    private final FragmentHandler forward = this::forward;
    private Receiver receiver = (connection, packet, offset, length) -> {};
    private @Nullable Image image;
    private @Nullable DirectBuffer sentEarly;
    private State state = State.OPEN;
    private long closeAtNanos;
    private boolean connected;

    Connection(int id, Route route, EmbeddedDriver driver) {
        this.id = id;
        this.route = route;
        subscription = driver.subscribe(RECEIVES, route);
        try {
            publication = driver.publish(
                    SENDS + "|init-term-id=" + route.firstTermId() + "|term-id=" + route.firstTermId(), route);
        } catch (RuntimeException e) {
            subscription.close();
            throw e;
        }
    }

    /** Makes the connection close by itself unless a packet arrives by the deadline. */
    void requirePacketBy(long deadlineNanos) {
        state = State.UNANNOUNCED;
        closeAtNanos = deadlineNanos;
    }

    int id() {
        return id;
    }

    Route route() {
        return route;
    }

    /** Drops the packet if the stream is congested or closed. Until it is connected, the last one waits. */
    void send(DirectBuffer packet, int offset, int length) {
        if (!connected) {
            sentEarly = new UnsafeBuffer(Fields.copy(packet, offset, length));
            return;
        }
        while (publication.offer(packet, offset, length) == Publication.ADMIN_ACTION) {
            // The term was full, and the next try goes into a new one.
            Thread.onSpinWait();
        }
    }

    void hangUp(long nowNanos) {
        if (state != State.CLOSED) {
            state = State.LINGERING;
            closeAtNanos = nowNanos + LINGER_NANOS;
        }
    }

    /** Hands over the packets that have arrived, and returns how many. */
    int turn(long nowNanos, Receiver receiver) {
        if (state != State.CLOSED && hasEnded(nowNanos)) {
            close();
        }
        if (state == State.CLOSED || state == State.LINGERING) {
            return 0;
        }
        if (image == null && subscription.imageCount() > 0) {
            image = subscription.imageAtIndex(0);
        }
        if (!connected && publication.availableWindow() > 0) {
            connected = true;
            if (sentEarly != null) {
                send(sentEarly, 0, sentEarly.capacity());
            }
        }
        this.receiver = receiver;
        // Packets wait in the image until then, so that the answer to the very first is not lost.
        return connected && image != null ? image.poll(forward, PACKETS_PER_TURN) : 0;
    }

    private boolean hasEnded(long nowNanos) {
        return (state != State.OPEN && nowNanos - closeAtNanos >= 0) || (image != null && image.isClosed());
    }

    private void forward(DirectBuffer packet, int offset, int length, Header header) {
        if (state != State.LINGERING) {
            state = State.OPEN;
            receiver.onPacket(id, packet, offset, length);
        }
    }

    private void close() {
        state = State.CLOSED;
        subscription.close();
        // A plain close would keep the memory for as long as a dead peer leaves packets unread.
        publication.revoke();
    }
}
