package dev.rowlock.net.replay;

import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.sim.state.Schema;
import dev.rowlock.sim.state.Snapshot;
import dev.rowlock.sim.state.State;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.MessageHandler;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.ringbuffer.OneToOneRingBuffer;
import org.agrona.concurrent.ringbuffer.RingBuffer;
import org.agrona.concurrent.ringbuffer.RingBufferDescriptor;

/**
 * What the game thread has recorded and the writer has not yet taken: a ring of encoded entries, and the
 * keyframes whose places among them are marked. Offers never wait, and only a heal allocates.
 */
final class Backlog {
    // Some ten minutes of rows. A message may take an eighth of it, which the largest row needs.
    private static final int RING_BYTES = 1 << 20;
    private static final int ENTRY = 1;
    private static final int KEYFRAME = 2;
    private static final int HEAL = 3;

    private final RingBuffer ring = new OneToOneRingBuffer(
            new UnsafeBuffer(ByteBuffer.allocateDirect(RING_BYTES + RingBufferDescriptor.TRAILER_LENGTH)));

    // A heal cannot be put off as other keyframes can, since the next row builds on it.
    private final Queue<Heal> heals = new ConcurrentLinkedQueue<>();

    // These three are the writer's while keyframeWaits is true, and the game thread's otherwise.
    private final Snapshot keyframe;
    private Keyframe.Type keyframeType = Keyframe.Type.START;
    private int keyframeTick;
    private volatile boolean keyframeWaits;

    Backlog(Schema schema) {
        keyframe = new Snapshot(schema);
    }

    boolean offerEntry(ByteWriter entry) {
        return ring.write(ENTRY, entry.buffer(), 0, entry.length());
    }

    boolean offerHeal(int tick, State state) {
        int marker = ring.tryClaim(HEAL, 0);
        if (marker < 0) {
            return false;
        }
        heals.add(new Heal(tick, state.snapshot()));
        ring.commit(marker);
        return true;
    }

    /** Copies the state, or returns false if there is no room for it yet. */
    boolean offerKeyframe(Keyframe.Type type, int tick, State state) {
        if (keyframeWaits) {
            return false;
        }
        int marker = ring.tryClaim(KEYFRAME, 0);
        if (marker < 0) {
            return false;
        }
        state.saveTo(keyframe);
        keyframeType = type;
        keyframeTick = tick;
        keyframeWaits = true;
        ring.commit(marker);
        return true;
    }

    /** On the writer's thread: passes on some of what is waiting, and returns false if there was nothing. */
    boolean drainTo(ReplayWriter writer) throws IOException {
        MessageHandler handler = (type, buffer, offset, length) -> pass(type, buffer, offset, length, writer);
        try {
            // A read stops at the end of the ring, and may then have passed nothing but padding.
            return ring.read(handler, Format.MAX_ROWS_PER_BLOCK) > 0 || ring.size() > 0;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void pass(int type, DirectBuffer buffer, int offset, int length, ReplayWriter writer) {
        try {
            if (type == ENTRY) {
                writer.addEntry(buffer, offset, length);
            } else if (type == HEAL) {
                Heal heal = heals.remove();
                writer.writeKeyframe(Keyframe.Type.HEAL, heal.tick(), heal.state());
            } else {
                writer.writeKeyframe(keyframeType, keyframeTick, keyframe);
                keyframeWaits = false;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Heal(int tick, Snapshot state) {}
}
