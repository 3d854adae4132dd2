package dev.rowlock.net.transport.simulated;

import dev.rowlock.net.transport.ForwardingTransport;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Transport;
import java.util.SplittableRandom;
import org.agrona.DirectBuffer;

/**
 * Makes another transport's link worse, in both directions, to try a game under delay and loss.
 * Time passes only in {@link #poll}, so the gaps between polls add to the delay.
 */
public final class ImpairedTransport extends ForwardingTransport {
    private static final Receiver DISCARD = (connection, packet, offset, length) -> {};

    private final DelayLine outgoing;
    private final DelayLine incoming;
    private final Receiver sendNow;
    private final Receiver delayArrival = this::delayArrival;
    private boolean polled;
    private long firstPollNanos;
    private long elapsedNanos;

    /** Takes over {@code inner}, and closes it when closed. The seed decides each packet's fate. */
    public ImpairedTransport(Transport inner, LinkConditions conditions, long seed) {
        super(inner);
        var seeds = new SplittableRandom(seed);
        sendNow = inner::send;
        outgoing = new DelayLine(seeds.nextLong());
        incoming = new DelayLine(seeds.nextLong());
        outgoing.setConditions(conditions);
        incoming.setConditions(conditions);
    }

    @Override
    public void send(int connection, DirectBuffer packet, int offset, int length) {
        outgoing.offer(elapsedNanos, connection, packet, offset, length);
        outgoing.release(elapsedNanos, sendNow);
    }

    @Override
    public int poll(long nowNanos, Receiver receiver) {
        if (!polled) {
            polled = true;
            firstPollNanos = nowNanos;
        }
        elapsedNanos = nowNanos - firstPollNanos;
        outgoing.release(elapsedNanos, sendNow);
        inner.poll(nowNanos, delayArrival);
        return incoming.release(elapsedNanos, receiver);
    }

    /** Sends the connection's delayed packets at once, so that a last word is not lost. */
    @Override
    public void disconnect(int connection) {
        outgoing.releaseEarly(connection, sendNow);
        incoming.releaseEarly(connection, DISCARD);
        inner.disconnect(connection);
    }

    /** Sends all delayed packets at once, then closes the inner transport. */
    @Override
    public void close() {
        outgoing.release(Long.MAX_VALUE, sendNow);
        inner.close();
    }

    private void delayArrival(int connection, DirectBuffer packet, int offset, int length) {
        incoming.offer(elapsedNanos, connection, packet, offset, length);
    }
}
