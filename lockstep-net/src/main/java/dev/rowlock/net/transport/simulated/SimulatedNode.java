package dev.rowlock.net.transport.simulated;

import dev.rowlock.net.transport.LinkConditions;
import dev.rowlock.net.transport.Transport;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;

/**
 * One machine on a {@link SimulatedNetwork}: a clock, a frame loop and a link. A packet crosses its
 * sender's link and then its receiver's, so their delays and losses add up. Every setting may
 * change in mid-run.
 */
public final class SimulatedNode {
    private final SimulatedNetwork network;
    private final String address;
    private final SplittableRandom random;
    private final SimulatedTransport transport;
    private LongConsumer frame = nowNanos -> {};
    private long frameMeanNanos = 1_000_000_000 / 60;
    private long frameJitterNanos = 2_000_000;
    private long nextFrameNanos;
    private boolean alive = true;
    private double drift;
    private long driftSinceNanos;
    private long clockAtDriftStartNanos;

    SimulatedNode(SimulatedNetwork network, String address, SplittableRandom random) {
        this.network = network;
        this.address = address;
        this.random = random;
        transport = new SimulatedTransport(network, address, random.nextLong(), random.nextLong());
        clockAtDriftStartNanos = random.nextLong();
        nextFrameNanos = network.elapsedNanos() + random.nextLong(frameMeanNanos);
    }

    /** What other nodes pass to {@link Transport#connect} to reach this one. */
    public String address() {
        return address;
    }

    /** This node's only transport, which both dials and listens. */
    public Transport transport() {
        return transport;
    }

    /** This node's clock. As with {@link System#nanoTime}, its origin is arbitrary, even negative. */
    public long nowNanos() {
        long trueNanos = network.elapsedNanos() - driftSinceNanos;
        return clockAtDriftStartNanos + trueNanos + (long) (trueNanos * drift);
    }

    /** Sets the one action that runs each frame. It is given {@link #nowNanos}. */
    public void onFrame(LongConsumer frame) {
        this.frame = frame;
    }

    /** Replaces the identity that follows from the address, as for a player who comes back on another node. */
    public void setIdentity(long identity) {
        transport.setIdentity(identity);
    }

    /** Sets what this node's link does to packets, each way. */
    public void setConditions(LinkConditions conditions) {
        transport.setConditions(conditions);
    }

    /**
     * Sets the true time between frames, which strays uniformly by up to {@code jitter} either side
     * of the mean. It starts at a sixtieth of a second, give or take 2 ms.
     */
    public void setFrameTime(Duration mean, Duration jitter) {
        if (jitter.isNegative() || jitter.compareTo(mean) > 0 || mean.isZero()) {
            throw new IllegalArgumentException("A frame time must be positive, and its jitter from zero up to it.");
        }
        frameMeanNanos = mean.toNanos();
        frameJitterNanos = jitter.toNanos();
    }

    /** Makes the clock gain from now on, without a jump: 0.02 is 2% fast, and -0.02 is 2% slow. */
    public void setClockDrift(double drift) {
        if (!(drift > -1 && drift <= 1)) {
            throw new IllegalArgumentException("Clock drift must be above -1 and at most 1, not " + drift + ".");
        }
        clockAtDriftStartNanos = nowNanos();
        driftSinceNanos = network.elapsedNanos();
        this.drift = drift;
    }

    /** Loses every packet that enters this node's link for a while, either way. Frames run on. */
    public void cutFor(Duration duration) {
        transport.cutUntil(network.after(duration));
    }

    /** Runs no frame for a while. The clock runs on and packets queue up, as for a stopped process. */
    public void freezeFor(Duration duration) {
        nextFrameNanos = Math.max(nextFrameNanos, network.after(duration));
    }

    /** Stops this node for good, with no goodbye. Packets that it has already sent still arrive. */
    public void kill() {
        alive = false;
        transport.close();
    }

    /** How many packets this node has sent on open connections, lost ones included. */
    public long packetsSent() {
        return transport.sent.packets;
    }

    /** The payload bytes in {@link #packetsSent}. */
    public long bytesSent() {
        return transport.sent.bytes;
    }

    /** How many of this node's packets were lost or cut off, on its own link or the receiver's. */
    public long packetsLost() {
        return transport.lost.packets;
    }

    /** The payload bytes in {@link #packetsLost}. */
    public long bytesLost() {
        return transport.lost.bytes;
    }

    boolean isAlive() {
        return alive;
    }

    long nextFrameNanos() {
        return nextFrameNanos;
    }

    void runFrame() {
        nextFrameNanos += frameMeanNanos + random.nextLong(-frameJitterNanos, frameJitterNanos + 1);
        frame.accept(nowNanos());
    }

    SimulatedTransport endpoint() {
        return transport;
    }
}
