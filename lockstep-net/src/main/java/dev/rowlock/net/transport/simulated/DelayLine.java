package dev.rowlock.net.transport.simulated;

import dev.rowlock.net.transport.JvmFlags;
import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.Transport.Receiver;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;

/**
 * One direction of a link: loses, repeats and delays packets as its {@link LinkConditions} say, the
 * same way for the same seed. It allocates only when made. Times are nanoseconds since some start,
 * and must not wrap.
 */
final class DelayLine {
    /** The most packets in flight. Like a router's queue, a full line drops what comes next. */
    static final int CAPACITY = 2048;

    /** The most that reordering adds to a packet's delay. */
    static final Duration MAX_HOLD_BACK = Duration.ofMillis(100);

    private static final Comparator<Packet> BY_ARRIVAL =
            Comparator.<Packet>comparingLong(packet -> packet.dueNanos).thenComparingLong(packet -> packet.sequence);

    private final PriorityQueue<Packet> inFlight = new PriorityQueue<>(CAPACITY, BY_ARRIVAL);
    private final ArrayDeque<Packet> unused = new ArrayDeque<>(CAPACITY);
    private final ArrayDeque<Packet> setAside = new ArrayDeque<>(CAPACITY);
    private final UnsafeBuffer bytes;
    private final SplittableRandom random;
    private LinkConditions conditions = LinkConditions.PERFECT;
    private boolean losing;
    private long nextSequence;

    /** An empty line with perfect conditions. */
    DelayLine(long seed) {
        JvmFlags.require();
        random = new SplittableRandom(seed);
        bytes = new UnsafeBuffer(new byte[CAPACITY * Transport.MAX_WRAPPED_BYTES]);
        for (int i = 0; i < CAPACITY; i++) {
            unused.add(new Packet(i * Transport.MAX_WRAPPED_BYTES));
        }
    }

    /** Applies to packets offered from now on. */
    void setConditions(LinkConditions conditions) {
        this.conditions = conditions;
        losing = chance(conditions.loss());
    }

    /** Copies a packet into the line, and returns false if it was lost instead. */
    boolean offer(long nowNanos, int connection, DirectBuffer packet, int offset, int length) {
        Transport.checkLength(length, Transport.MAX_WRAPPED_BYTES);
        if (chance(1 / conditions.burstLength())) {
            losing = chance(conditions.loss());
        }
        if (losing || unused.isEmpty()) {
            return false;
        }
        enqueue(nowNanos, connection, packet, offset, length);
        if (chance(conditions.duplication()) && !unused.isEmpty()) {
            enqueue(nowNanos, connection, packet, offset, length);
        }
        return true;
    }

    /** When the next packet comes out, or {@link Long#MAX_VALUE} if the line is empty. */
    long nextDueNanos() {
        return inFlight.isEmpty() ? Long.MAX_VALUE : inFlight.element().dueNanos;
    }

    /** Hands over the packets due by then, earliest first, and returns how many. */
    int release(long nowNanos, Receiver receiver) {
        int count = 0;
        while (!inFlight.isEmpty() && nextDueNanos() <= nowNanos) {
            deliver(inFlight.remove(), receiver);
            count++;
        }
        return count;
    }

    /** Hands over all of one connection's packets, due or not. */
    void releaseEarly(int connection, Receiver receiver) {
        while (!inFlight.isEmpty()) {
            Packet packet = inFlight.remove();
            if (packet.connection == connection) {
                deliver(packet, receiver);
            } else {
                setAside.add(packet);
            }
        }
        while (!setAside.isEmpty()) {
            inFlight.add(setAside.remove());
        }
    }

    private void enqueue(long nowNanos, int connection, DirectBuffer source, int offset, int length) {
        // Newest first, so that a quiet line keeps to the few slots that are in the cache.
        Packet packet = unused.pop();
        packet.dueNanos = nowNanos + drawDelayNanos();
        packet.sequence = nextSequence++;
        packet.connection = connection;
        packet.length = length;
        bytes.putBytes(packet.offset, source, offset, length);
        inFlight.add(packet);
    }

    private void deliver(Packet packet, Receiver receiver) {
        try {
            receiver.onPacket(packet.connection, bytes, packet.offset, packet.length);
        } finally {
            unused.push(packet);
        }
    }

    private long drawDelayNanos() {
        long jitterNanos = conditions.jitter().toNanos();
        long delayNanos = Math.max(0, conditions.delay().toNanos() + random.nextLong(-jitterNanos, jitterNanos + 1));
        if (chance(conditions.reordering())) {
            delayNanos += random.nextLong(MAX_HOLD_BACK.toNanos());
        }
        return delayNanos;
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    private static final class Packet {
        final int offset;
        int length;
        int connection;
        long dueNanos;
        long sequence;

        Packet(int offset) {
            this.offset = offset;
        }
    }
}
