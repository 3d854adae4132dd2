package dev.rowlock.net.transport.simulated;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Machines, their clocks and the links between them, run on the calling thread as fast as it goes.
 * The same seed and calls give the same run. Running allocates nothing.
 *
 * <pre>{@code
 * var network = new SimulatedNetwork(seed);
 * SimulatedNode host = network.addNode("host");
 * SimulatedNode joiner = network.addNode("joiner");
 * joiner.setConditions(LinkConditions.PERFECT.withDelay(Duration.ofMillis(50)));
 * int connection = joiner.transport().connect("host");
 * host.onFrame(nowNanos -> host.transport().poll(nowNanos, receiver));
 * network.runFor(Duration.ofMinutes(10));
 * }</pre>
 */
public final class SimulatedNetwork {
    private final List<SimulatedNode> nodes = new ArrayList<>();
    private final SplittableRandom random;
    private long elapsedNanos;

    /** An empty network. The seed decides every loss, delay, frame time and clock origin. */
    public SimulatedNetwork(long seed) {
        random = new SplittableRandom(seed);
    }

    /**
     * Adds a machine with a perfect link, also in mid-run. It may take a killed node's address, but
     * not its connections.
     *
     * @throws IllegalArgumentException if a living node has the address
     */
    public SimulatedNode addNode(String address) {
        SimulatedNode holder = find(address);
        if (holder != null && holder.isAlive()) {
            throw new IllegalArgumentException("The network already has a node at " + address + ".");
        }
        var node = new SimulatedNode(this, address, random.split());
        nodes.add(node);
        return node;
    }

    /** True time since the network was made. No node's clock reads the same. */
    public long elapsedNanos() {
        return elapsedNanos;
    }

    /** Runs every frame and moves every packet that falls within the duration. */
    public void runFor(Duration duration) {
        runUntil(() -> false, duration);
    }

    /**
     * Runs until the condition holds, asking after every frame, or for {@code limit} at most.
     *
     * @return whether the condition came true
     */
    public boolean runUntil(BooleanSupplier condition, Duration limit) {
        long endNanos = after(limit);
        while (!condition.getAsBoolean()) {
            SimulatedNode next = nextToRunBy(endNanos);
            if (next == null) {
                advanceTo(endNanos);
                return condition.getAsBoolean();
            }
            advanceTo(next.nextFrameNanos());
            next.runFrame();
        }
        return true;
    }

    /** The true time when the duration will have passed. */
    long after(Duration duration) {
        if (duration.isNegative()) {
            throw new IllegalArgumentException("Time cannot run backwards, by " + duration + ".");
        }
        return Math.addExact(elapsedNanos, duration.toNanos());
    }

    /** The newest node with the address. */
    @Nullable
    SimulatedNode find(String address) {
        for (int i = nodes.size() - 1; i >= 0; i--) {
            if (nodes.get(i).address().equals(address)) {
                return nodes.get(i);
            }
        }
        return null;
    }

    private @Nullable SimulatedNode nextToRunBy(long endNanos) {
        SimulatedNode next = null;
        for (int i = 0; i < nodes.size(); i++) {
            SimulatedNode node = nodes.get(i);
            if (node.isAlive()
                    && node.nextFrameNanos() <= endNanos
                    && (next == null || node.nextFrameNanos() < next.nextFrameNanos())) {
                next = node;
            }
        }
        return next;
    }

    private void advanceTo(long timeNanos) {
        elapsedNanos = timeNanos;
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).endpoint().forwardPackets();
        }
    }
}
