package dev.rowlock.net.transport;

import java.time.Duration;

/**
 * What a link does to packets, in each direction. Start from {@link #PERFECT}:
 *
 * <pre>{@code LinkConditions.PERFECT.withDelay(Duration.ofMillis(50)).withLoss(0.05)}</pre>
 *
 * @param delay the mean time one way, so half of what this link adds to a round trip
 * @param jitter how far a packet's delay strays either side of the mean, uniformly and never below
 *     zero; packets sent close together can swap places
 * @param loss the share of packets lost, from 0 to 1
 * @param burstLength how many packets in a row share one fate, on average; at 1 losses are
 *     independent, and above that the same share is lost in bursts
 * @param duplication the share of packets that arrive twice
 * @param reordering the share of packets held back by up to 100 ms, so that later
 *     ones overtake them
 */
public record LinkConditions(
        Duration delay, Duration jitter, double loss, double burstLength, double duplication, double reordering) {

    private static final Duration MAX_DELAY = Duration.ofMinutes(1);

    /** Every packet arrives once, at once and in order. */
    public static final LinkConditions PERFECT = new LinkConditions(Duration.ZERO, Duration.ZERO, 0, 1, 0, 0);

    /**
     * Checks each value.
     *
     * @throws IllegalArgumentException with a sentence that names the value out of range
     */
    public LinkConditions {
        requireDelay("delay", delay);
        requireDelay("jitter", jitter);
        requireShare("loss", loss);
        requireShare("duplication", duplication);
        requireShare("reordering", reordering);
        if (!Double.isFinite(burstLength) || burstLength < 1) {
            throw new IllegalArgumentException("A link's burst length must be at least 1 packet.");
        }
    }

    /** These conditions with another mean one-way delay. */
    public LinkConditions withDelay(Duration delay) {
        return new LinkConditions(delay, jitter, loss, burstLength, duplication, reordering);
    }

    /** These conditions with another spread either side of the delay. */
    public LinkConditions withJitter(Duration jitter) {
        return new LinkConditions(delay, jitter, loss, burstLength, duplication, reordering);
    }

    /** These conditions with another share of packets lost, from 0 to 1. */
    public LinkConditions withLoss(double loss) {
        return new LinkConditions(delay, jitter, loss, burstLength, duplication, reordering);
    }

    /** These conditions with losses bunched into bursts of about this many packets. */
    public LinkConditions withBurstLength(double burstLength) {
        return new LinkConditions(delay, jitter, loss, burstLength, duplication, reordering);
    }

    /** These conditions with another share of packets repeated, from 0 to 1. */
    public LinkConditions withDuplication(double duplication) {
        return new LinkConditions(delay, jitter, loss, burstLength, duplication, reordering);
    }

    /** These conditions with another share of packets held back, from 0 to 1. */
    public LinkConditions withReordering(double reordering) {
        return new LinkConditions(delay, jitter, loss, burstLength, duplication, reordering);
    }

    private static void requireDelay(String name, Duration value) {
        if (value.isNegative() || value.compareTo(MAX_DELAY) > 0) {
            throw new IllegalArgumentException("A link's " + name + " must be between zero and one minute.");
        }
    }

    private static void requireShare(String name, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException("A link's " + name + " must be between 0% and 100% of its packets.");
        }
    }
}
