package dev.rowlock.net.transport.secure;

import dev.rowlock.net.transport.ForwardingTransport;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.wire.Fields;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.agrona.DirectBuffer;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Lets through only peers that have the invite, proves who they are, and encrypts what they say. Nothing
 * altered or repeated is delivered. It allocates, so {@code Room} runs it on the network thread.
 */
public final class SecureTransport extends ForwardingTransport {
    /** The most callers that have yet to show the invite. A new one pushes out the oldest. */
    static final int MAX_STRANGERS = 64;

    static final int MAX_STRANGERS_PER_ORIGIN = 4;
    private static final int MAX_LINKS = 256;
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long SWEEP_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long STRANGER_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** Outlasts a joiner that dials and then loads. */
    private static final long FIRST_PACKET_NANOS = TimeUnit.SECONDS.toNanos(60);

    private final Invite invite;
    private final IdentityProvider identities;
    private final Executor worker;
    private final Guesses guesses = new Guesses();
    private final Int2ObjectHashMap<SecureLink> links = new Int2ObjectHashMap<>();
    private final Queue<Runnable> results = new ConcurrentLinkedQueue<>();
    private final UnsafeBuffer sealed = new UnsafeBuffer(new byte[MAX_WRAPPED_BYTES]);
    private final UnsafeBuffer opened = new UnsafeBuffer(new byte[MAX_WRAPPED_BYTES]);
    private final Receiver onPacket = this::onPacket;
    private Receiver receiver = (connection, packet, offset, length) -> {};
    private long nowNanos;
    private long sweptAtNanos;
    private int stepsUnderWay;
    private int delivered;

    /**
     * Takes over {@code inner} and {@code identities}, and closes them when closed.
     *
     * @param worker runs the handshakes' arithmetic, which takes milliseconds; {@code Runnable::run} suits a test
     */
    public SecureTransport(Transport inner, Invite invite, IdentityProvider identities, Executor worker) {
        super(inner);
        this.invite = invite;
        this.identities = identities;
        this.worker = worker;
    }

    /** Runs a handshake with itself, so that the first real one does not wait for classes to load. */
    public static void warmUp(IdentityProvider identities) {
        Invite invite = Invite.random();
        var call = new Call(invite, identities);
        var answer = new Answer(invite, identities, new Guesses());
        while (answer.take(call.reply, 0) && call.take(answer.reply, 0)) {
            // Each pass is a round trip.
        }
    }

    /** How many connections this transport holds, those of callers that it has not let in included. */
    public int linkCount() {
        return links.size();
    }

    @Override
    public int connect(String address) {
        var link = new SecureLink(inner.connect(address), Side.CALLER, Optional.empty(), nowNanos);
        links.put(link.id, link);
        compute(link, () -> {
            var call = new Call(invite, identities);
            return () -> resume(link, call, true);
        });
        return link.id;
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        Transport.checkLength(length, MAX_PACKET_BYTES);
        Session session = sessionOf(connection);
        int sealedLength =
                session == null ? Seal.REJECTED : session.seal().close(packet, offset, length, sealed.byteArray());
        if (sealedLength != Seal.REJECTED) {
            inner.send(connection, sealed, 0, sealedLength);
        }
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        this.nowNanos = nowNanos;
        this.receiver = receiver;
        delivered = 0;
        inner.poll(nowNanos, onPacket);
        for (Runnable result = results.poll(); result != null; result = results.poll()) {
            stepsUnderWay--;
            result.run();
        }
        if (Math.abs(nowNanos - sweptAtNanos) >= SWEEP_NANOS) {
            sweptAtNanos = nowNanos;
            List.copyOf(links.values()).forEach(this::sweep);
        }
        return delivered;
    }

    @Override
    public void disconnect(int connection) {
        links.remove(connection);
        inner.disconnect(connection);
    }

    @Override
    public long identity() {
        return identities.identity();
    }

    @Override
    public long identityOf(int connection) {
        Session session = sessionOf(connection);
        return session == null ? ANONYMOUS : session.identity();
    }

    @Override
    public Optional<String> refusal(int connection) {
        SecureLink link = links.get(connection);
        return link != null && link.refusal.isPresent() ? link.refusal : inner.refusal(connection);
    }

    @Override
    public void setRoster(Set<Long> identities, boolean hosting) {
        guesses.exempt(identities);
        inner.setRoster(identities, hosting);
    }

    @Override
    public void close() {
        try (identities) {
            inner.close();
        }
    }

    private @Nullable Session sessionOf(int connection) {
        SecureLink link = links.get(connection);
        return link == null ? null : link.session;
    }

    private void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        SecureLink link = links.get(connection);
        if (link == null) {
            link = answer(connection);
        }
        if (link == null || length == 0) {
            return;
        }
        if (packet.getByte(offset) < 0) {
            onHandshake(link, Fields.copy(packet, offset, length));
        } else if (link.session != null) {
            int openedLength = link.session.seal().open(packet, offset, length, opened.byteArray());
            if (openedLength != Seal.REJECTED && openedLength <= MAX_PACKET_BYTES) {
                link.isKnown = true;
                delivered++;
                receiver.onPacket(connection, opened, 0, openedLength);
            }
        }
    }

    private @Nullable SecureLink answer(int connection) {
        Optional<String> origin = inner.addressOf(connection);
        List<SecureLink> strangers = links.values().stream()
                .filter(SecureLink::isStranger)
                .sorted(Comparator.comparingInt(link -> link.id))
                .toList();
        List<SecureLink> alike = strangers.stream()
                .filter(link -> origin.isPresent() && link.origin.equals(origin))
                .toList();
        if (alike.size() >= MAX_STRANGERS_PER_ORIGIN) {
            disconnect(alike.get(0).id);
        } else if (strangers.size() >= MAX_STRANGERS) {
            disconnect(strangers.get(0).id);
        } else if (links.size() >= MAX_LINKS) {
            inner.disconnect(connection);
            return null;
        }
        var link = new SecureLink(connection, Side.ANSWERER, origin, nowNanos);
        link.handshake = new Answer(invite, identities, guesses);
        links.put(connection, link);
        return link;
    }

    /** Only the caller has a timer. The answerer repeats itself when it hears a repeat. */
    private void onHandshake(SecureLink link, byte[] message) {
        Handshake handshake = link.handshake;
        if (link.side == Side.ANSWERER && Arrays.equals(message, link.answered)) {
            sendHandshake(link);
        } else if (handshake != null && (link.isKnown || stepsUnderWay < MAX_STRANGERS)) {
            long arrivedAtNanos = nowNanos;
            compute(link, () -> {
                boolean hasReply = handshake.take(message, arrivedAtNanos);
                return () -> {
                    link.answered = hasReply ? message : link.answered;
                    resume(link, handshake, hasReply);
                };
            });
        }
    }

    /** Runs a step on the worker, and what it returns in a later poll. */
    private void compute(SecureLink link, Supplier<Runnable> step) {
        link.handshake = null;
        stepsUnderWay++;
        worker.execute(() -> {
            try {
                results.add(step.get());
            } catch (RuntimeException | LinkageError e) {
                results.add(() -> link.refusal = Optional.of("The key exchange failed (" + e + "); try again."));
            }
        });
    }

    private void resume(SecureLink link, Handshake handshake, boolean hasReply) {
        link.session = handshake.session;
        link.refusal = Optional.ofNullable(handshake.refusal).map(refusal -> refusal.words);
        link.handshake = link.session == null && link.refusal.isEmpty() ? handshake : null;
        if (hasReply) {
            link.sent = handshake.reply;
            sendHandshake(link);
        }
    }

    private void sweep(SecureLink link) {
        long patienceNanos = link.session == null ? STRANGER_NANOS : FIRST_PACKET_NANOS;
        if (!link.isKnown && nowNanos - link.openedAtNanos >= patienceNanos) {
            disconnect(link.id);
        } else if (link.awaitsAnswer() && link.sent.length > 0 && nowNanos - link.sentAtNanos >= RETRY_NANOS) {
            sendHandshake(link);
        }
    }

    private void sendHandshake(SecureLink link) {
        link.sentAtNanos = nowNanos;
        inner.send(link.id, new UnsafeBuffer(link.sent), 0, link.sent.length);
    }
}
