package dev.rowlock.net.transport.aeron;

import java.nio.ByteBuffer;
import java.util.List;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.MessageHandler;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.OneToOneRingBuffer;
import org.agrona.concurrent.ringbuffer.RingBuffer;
import org.agrona.concurrent.ringbuffer.RingBufferDescriptor;

/** A bounded queue from one thread to one other, which neither locks nor allocates. */
final class Mailbox {
    private static final int CAPACITY_BYTES = 1 << 20;

    /** A kind's type in the ring is its place here, counted from 1. */
    private static final List<Kind> KINDS = List.of(Kind.values());

    private final RingBuffer ring = new OneToOneRingBuffer(
            new UnsafeBuffer(ByteBuffer.allocateDirect(CAPACITY_BYTES + RingBufferDescriptor.TRAILER_LENGTH)));
    private final DirectBuffer noPacket = new UnsafeBuffer();
    private final MessageHandler unpack = this::unpack;
    private Handler handler = (kind, connection, packet, offset, length) -> {};

    enum Kind {
        PACKET,
        /** To the network thread: run the next of its queued tasks. */
        TASK,
        /** To the network thread: disconnect. */
        HANG_UP,
        /** To the game, before an incoming connection's first packet: the caller's identity and address. */
        CALL,
        /** To the game: the same for a connection that it dialled. */
        ANSWER,
        /** To the game: the words in which its call was refused. */
        REFUSAL
    }

    @FunctionalInterface
    interface Handler {
        void onMessage(Kind kind, int connection, DirectBuffer packet, int offset, int length);
    }

    /** Returns false if the mailbox is full. */
    boolean post(Kind kind, int connection) {
        return post(kind, connection, noPacket, 0, 0);
    }

    /** Returns false if the mailbox is full. */
    boolean post(Kind kind, int connection, DirectBuffer packet, int offset, int length) {
        // Before the claim: a claim that is never committed would block the reader for good.
        packet.boundsCheck(offset, length);
        int index = ring.tryClaim(KINDS.indexOf(kind) + 1, Integer.BYTES + length);
        if (index < 0) {
            return false;
        }
        ring.buffer().putInt(index, connection);
        ring.buffer().putBytes(index + Integer.BYTES, packet, offset, length);
        ring.commit(index);
        return true;
    }

    /** Hands over up to {@code limit} messages, and returns how many. */
    int read(Handler handler, int limit) {
        this.handler = handler;
        int count = ring.read(unpack, limit);
        // A read stops at the end of the ring's memory, and a second goes on from its start.
        return count + ring.read(unpack, limit - count);
    }

    private void unpack(int type, MutableDirectBuffer buffer, int index, int length) {
        handler.onMessage(
                KINDS.get(type - 1), buffer.getInt(index), buffer, index + Integer.BYTES, length - Integer.BYTES);
    }
}
