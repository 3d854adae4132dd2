package dev.rowlock.net.transport.aeron;

import dev.rowlock.net.transport.aeron.Mailbox.Kind;
import io.aeron.ExclusivePublication;
import io.aeron.Image;
import io.aeron.Publication;
import io.aeron.Subscription;
import io.aeron.exceptions.RegistrationException;
import io.aeron.logbuffer.FragmentHandler;
import io.aeron.logbuffer.Header;
import java.util.concurrent.TimeUnit;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The two Aeron streams between a joiner and its host: the joiner's request stream, and the response
 * stream that the host opens to it. Each joiner has its own pair, so a slow one holds up no other.
 */
final class Connection {
    // A Route stands in for the sockets, so these addresses are never bound or sent to. Port 0 makes
    // the driver create a new endpoint each time, where it would otherwise share one.
    private static final String JOINER_RECEIVES =
            "aeron:udp?control-mode=response|control=127.0.0.1:1|endpoint=127.0.0.1:0|reliable=false";
    private static final String JOINER_SENDS =
            "aeron:udp?endpoint=127.0.0.1:1|control=127.0.0.1:0|response-correlation-id=";
    private static final String HOST_RECEIVES = "aeron:udp?endpoint=127.0.0.1:0|reliable=false";
    private static final String HOST_SENDS =
            "aeron:udp?control-mode=response|control=127.0.0.1:0|response-correlation-id=";

    private static final long LINGER_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int PACKETS_PER_TURN = 64;

    private enum State {
        /** Incoming, and the game has had no packet from it yet. */
        UNANNOUNCED,
        OPEN,
        /** Hung up, with a moment left for packets that wait on flow control. */
        LINGERING,
        CLOSED
    }

    private final int id;
    private final Route route;
    private final EmbeddedDriver driver;
    private final Mailbox toGame;
    private final Subscription subscription;
    private final FragmentHandler forward = this::forward;
    private @Nullable ExclusivePublication publication;
    private @Nullable Image image;
    private State state = State.OPEN;
    private long closeAtNanos;
    private boolean canReply;

    private Connection(int id, Route route, EmbeddedDriver driver, Mailbox toGame, String receiveChannel) {
        this.id = id;
        this.route = route;
        this.driver = driver;
        this.toGame = toGame;
        subscription = driver.subscribe(receiveChannel, route);
    }

    static Connection dial(int id, Route route, EmbeddedDriver driver, Mailbox toGame) {
        var connection = new Connection(id, route, driver, toGame, JOINER_RECEIVES);
        connection.publication = driver.publish(JOINER_SENDS + connection.subscription.registrationId(), route);
        return connection;
    }

    /** The connection closes by itself unless a packet reaches the game by the deadline. */
    static Connection accept(int id, Route route, EmbeddedDriver driver, Mailbox toGame, long deadlineNanos) {
        var connection = new Connection(id, route, driver, toGame, HOST_RECEIVES);
        connection.state = State.UNANNOUNCED;
        connection.closeAtNanos = deadlineNanos;
        return connection;
    }

    int id() {
        return id;
    }

    Route route() {
        return route;
    }

    /** Drops the packet if the stream is congested, not yet connected or closed. */
    void send(DirectBuffer packet, int offset, int length) {
        if (publication != null) {
            while (publication.offer(packet, offset, length) == Publication.ADMIN_ACTION) {
                // The term was full, and the next try goes into a new one.
                Thread.onSpinWait();
            }
        }
    }

    void hangUp(long nowNanos) {
        if (state != State.CLOSED) {
            state = State.LINGERING;
            closeAtNanos = nowNanos + LINGER_NANOS;
        }
    }

    /** Moves arrived packets to the game, and returns how many. */
    int turn(long nowNanos) {
        if (state != State.CLOSED && hasEnded(nowNanos)) {
            close();
        }
        if (state == State.CLOSED || state == State.LINGERING) {
            return 0;
        }
        if (image == null && subscription.imageCount() > 0) {
            onImage(subscription.imageAtIndex(0));
        }
        // Packets wait in the image until then, so that the answer to the very first is not lost.
        canReply |= publication != null && publication.isConnected();
        return canReply && image != null ? image.poll(forward, PACKETS_PER_TURN) : 0;
    }

    private boolean hasEnded(long nowNanos) {
        return (state != State.OPEN && nowNanos - closeAtNanos >= 0) || (image != null && image.isClosed());
    }

    private void onImage(Image image) {
        this.image = image;
        if (publication == null) {
            try {
                publication = driver.publish(HOST_SENDS + image.correlationId(), route);
            } catch (RegistrationException e) {
                EmbeddedDriver.logSurvivable(e);
                close();
            }
        }
    }

    private void forward(DirectBuffer packet, int offset, int length, Header header) {
        if (toGame.post(state == State.UNANNOUNCED ? Kind.OPEN : Kind.PACKET, id, packet, offset, length)) {
            state = State.OPEN;
        }
    }

    private void close() {
        state = State.CLOSED;
        subscription.close();
        if (publication != null) {
            // A plain close would keep the memory for as long as a dead peer leaves packets unread.
            publication.revoke();
        }
    }
}
