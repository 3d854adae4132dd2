package dev.rowlock.net.transport.relay;

import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.identity.IdentityProvider;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.agrona.DirectBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A peer's connection to the relay. It keeps the relay up to date with the peer's {@link Entry}, and dials
 * again when the relay falls silent, as it does when a NAT changes this peer's address.
 */
final class RelayLink {
    static final int NO_CONNECTION = -1;

    private static final long PING_NANOS = TimeUnit.MILLISECONDS.toNanos(400);
    private static final long REDIAL_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);
    private static final long UNANSWERED_REDIAL_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long OUTAGE_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long REFUSAL_PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

    final String address;

    /** Completes at the first admission, or fails with the first refusal that stands. */
    final CompletableFuture<Void> firstAnswer = new CompletableFuture<>();

    private final Transport inner;
    private final IdentityProvider identities;
    private Entry entry;
    private int connection;
    private byte[] nonce = {};
    private boolean isAdmitted;
    private boolean isUpToDate;
    private boolean hasTicked;
    private long heardAtNanos;
    private long sentAtNanos;
    private @Nullable Refusal refusal;
    private long refusedAtNanos;
    private Optional<String> words = Optional.empty();
    private volatile Optional<String> outage = Optional.empty();

    RelayLink(Transport inner, IdentityProvider identities, Entry entry, String address, int connection) {
        this.inner = inner;
        this.identities = identities;
        this.entry = entry;
        this.address = address;
        this.connection = connection;
    }

    int connection() {
        return connection;
    }

    Optional<String> refusal() {
        return words;
    }

    /** Any thread may ask. */
    Optional<String> outage() {
        return outage;
    }

    void update(Entry entry) {
        this.entry = entry;
        isUpToDate = false;
        speak();
    }

    void send(DirectBuffer packet, int length) {
        if (isAdmitted) {
            inner.send(connection, packet, 0, length);
        }
    }

    void tick(long nowNanos) {
        if (!hasTicked) {
            hasTicked = true;
            heardAtNanos = nowNanos;
            sentAtNanos = nowNanos - PING_NANOS;
        }
        // Only a new dial counts, so that this peer's own freeze or changed address is not blamed on the relay.
        if (nonce.length == 0 && nowNanos - heardAtNanos >= OUTAGE_NANOS && outage.isEmpty()) {
            outage =
                    Optional.of("The relay at " + address + " does not answer, so the other players are out of reach.");
        }
        if (nowNanos - heardAtNanos >= (nonce.length == 0 ? UNANSWERED_REDIAL_NANOS : REDIAL_NANOS)) {
            redial(nowNanos);
        }
        if (nowNanos - sentAtNanos >= PING_NANOS) {
            sentAtNanos = nowNanos;
            speak();
        }
    }

    void onRelayed(long nowNanos) {
        heardAtNanos = nowNanos;
    }

    void onMessage(byte[] message, long nowNanos) {
        if (message[0] == Wire.CHALLENGE && message.length == Wire.CHALLENGE_BYTES) {
            onChallenge(message, nowNanos);
        } else if (message[0] == Wire.ADMITTED && message.length == 1 + Integer.BYTES) {
            onAdmitted(ByteBuffer.wrap(message).getInt(1));
        } else if (message[0] == Wire.REFUSED && Arrays.equals(nonceIn(message), nonce) && nonce.length > 0) {
            Refusal.withCode(message[1]).ifPresent(reason -> onRefused(reason, nowNanos));
        } else {
            return;
        }
        heardAtNanos = nowNanos;
        outage = Optional.empty();
    }

    void leave() {
        if (isAdmitted) {
            Wire.send(inner, connection, Wire.message(Wire.LEAVE).put(nonce));
        }
    }

    private void onChallenge(byte[] message, long nowNanos) {
        if (message[1] != Wire.VERSION) {
            onRefused(Refusal.OTHER_VERSION, nowNanos);
        } else if (!Arrays.equals(nonceIn(message), nonce)) {
            nonce = nonceIn(message);
            isUpToDate = false;
            speak();
        }
    }

    private void onAdmitted(int revision) {
        isAdmitted = true;
        isUpToDate = revision == entry.revision();
        refusal = null;
        words = Optional.empty();
        firstAnswer.complete(null);
    }

    private void onRefused(Refusal reason, long nowNanos) {
        if (refusal != reason) {
            refusal = reason;
            refusedAtNanos = nowNanos;
        }
        // A room that this peer has been in is missing when the relay has restarted, until its host is back.
        boolean awaitsHost =
                reason == Refusal.NO_SUCH_ROOM && firstAnswer.isDone() && !firstAnswer.isCompletedExceptionally();
        if (!awaitsHost && (!reason.mayPass() || nowNanos - refusedAtNanos >= REFUSAL_PATIENCE_NANOS)) {
            words = Optional.of(reason.words);
            firstAnswer.completeExceptionally(new TransportException(reason.words));
        }
    }

    private void speak() {
        boolean owesEntry = nonce.length > 0 && !isUpToDate;
        Wire.send(inner, connection, owesEntry ? entry.sign(identities, nonce) : Wire.message(Wire.PING));
    }

    private void redial(long nowNanos) {
        inner.disconnect(connection);
        nonce = new byte[0];
        isAdmitted = false;
        heardAtNanos = nowNanos;
        sentAtNanos = nowNanos - PING_NANOS;
        try {
            connection = inner.connect(address);
        } catch (TransportException e) {
            // Names cannot be looked up while the network is down, and the next try may find it back.
            connection = NO_CONNECTION;
        }
    }

    private static byte[] nonceIn(byte[] message) {
        return Arrays.copyOfRange(message, Math.min(2, message.length), message.length);
    }
}
