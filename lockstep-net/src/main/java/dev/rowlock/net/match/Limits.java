package dev.rowlock.net.match;

import dev.rowlock.net.wire.CommandCodec;
import dev.rowlock.sim.Simulation;

/** The timeouts and sizes that hosts and joiners must agree on. */
final class Limits {
    static final long GREETING_MS = 10_000;
    static final long LOADING_MS = 30_000;
    static final long JOINER_SILENCE_MS = 5_000;

    /** How long a joiner searches for its host, or for a new one. */
    static final long HOST_SILENCE_MS = 30_000;

    /** How long a farewell is repeated for want of an acknowledgement. */
    static final long LINGER_MS = 5_000;

    /** Evidence is kept for every row of an interval, so intervals are bounded. */
    static final int MAX_CHECKSUM_EVERY = 3600;

    /** A joiner further behind than this starts from a snapshot, not from the rows that it missed. */
    static final int MAX_CATCH_UP_SECONDS = 15;

    static final int MAX_LEAD_SECONDS = 2;

    /** How far ahead the host accepts input: well past any lead, even after the host's clock has slipped. */
    static final int INPUT_WINDOW_SECONDS = 2 * MAX_LEAD_SECONDS;

    private static final int KIB = 1024;

    private Limits() {}

    /** A checksum interval, and time beyond it for a row to reach a lagging joiner and for its report to come back. */
    static int keptRows(Simulation<?> simulation, Terms terms) {
        return terms.checksumEvery() + MAX_CATCH_UP_SECONDS * simulation.game().tickRate();
    }

    /** Room for a hundred or so of the game's largest command, from one pilot. */
    static int commandQueueBytes(Simulation<?> simulation) {
        return Math.min(128 * largestCommandBytes(simulation), 1024 * KIB);
    }

    /** Room on a link for every pilot's commands through the longest silence that it survives. */
    static int backlogBytes(Simulation<?> simulation) {
        return Math.max(256 * KIB, Math.min(1024 * largestCommandBytes(simulation), 4096 * KIB));
    }

    private static int largestCommandBytes(Simulation<?> simulation) {
        return CommandCodec.maxBytes(simulation.commands().maxValues());
    }
}
