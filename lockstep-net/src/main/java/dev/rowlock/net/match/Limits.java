package dev.rowlock.net.match;

import dev.rowlock.net.wire.CommandCodec;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.CommandType.Sender;
import dev.rowlock.sim.input.Row;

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

    /** Over a year at 60 a second, and far enough from the end of an int that no count of rows overflows. */
    static final int MAX_ROWS = 2_000_000_000;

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

    /** Room for a hundred or so of the largest command that a pilot can send. */
    static int commandQueueBytes(Simulation<?> simulation) {
        return Math.min(128 * largestCommandBytes(simulation, Sender.PILOT), 1024 * KIB);
    }

    /** Room for many small commands, or for one of the host's largest for each seat. */
    static int hostQueueBytes(Simulation<?> simulation) {
        return 64 * KIB + Row.MAX_PILOTS * largestCommandBytes(simulation, Sender.HOST);
    }

    /** Room on a link for the host's queue, and every pilot's commands through the longest silence that it survives. */
    static int backlogBytes(Simulation<?> simulation) {
        int forPilots = Math.min(1024 * largestCommandBytes(simulation, Sender.PILOT), 4096 * KIB);
        return Math.max(256 * KIB, forPilots + hostQueueBytes(simulation));
    }

    private static int largestCommandBytes(Simulation<?> simulation, Sender sender) {
        return CommandCodec.maxBytes(simulation.commands().maxValues(sender));
    }
}
