package dev.rowlock.net.match;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.match.DesyncMessages.Mismatch;
import dev.rowlock.net.match.DesyncMessages.Statement;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.CountDecoder;
import dev.rowlock.net.wire.sbe.HealDecoder;
import dev.rowlock.net.wire.sbe.TestimonyDecoder;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A joiner's half of a desync. It checks each row, and on a mismatch freezes its history and reports.
 * Play goes on meanwhile, until the host's state arrives in the stream of rows and replaces its own.
 * The other half is {@link Inquest}.
 */
final class Recovery {
    /** Twice as many as a host heals in a minute. */
    private static final int MAX_UNCOUNTED = 2 * Inquest.MAX_HEALS;

    private final Run<?> run;
    private final Simulation<?> simulation;
    private final String name;
    private final Build hostBuild;
    private final History history;
    private final Bulk bulk;
    private final Journal journal;

    /** Explained, and waiting only for the host's count of who took which side. */
    private final Deque<Desync> uncounted = new ArrayDeque<>();

    private int lastAgreedSequence;

    private @Nullable Mismatch reported;
    private boolean awaitsHeal;

    Recovery(Run<?> run, String name, Build hostBuild, Bulk bulk, Journal journal) {
        this.run = run;
        this.name = name;
        this.journal = journal;
        simulation = run.simulation;
        this.hostBuild = hostBuild;
        this.bulk = bulk;
        history = run.history;
    }

    /** Call once the run stands where the host says it should. */
    void begin() {
        history.thaw(run.sequence(), run.tick());
        markAgreed();
    }

    /** Whether no desync is being explained or healed. */
    boolean isSettled() {
        return reported == null && uncounted.isEmpty();
    }

    /** Call with each row once it has been applied. */
    void check(Row row) {
        if (reported != null) {
            return;
        }

        if (!simulation.agreesWith(row)) {
            report(row);
        } else if (row.hasChecksum()) {
            markAgreed();
        }
    }

    /** Returns false if the message is not about a desync. */
    boolean read(int type, ByteReader body) {
        if (type == HealDecoder.TEMPLATE_ID && awaitsHeal) {
            awaitsHeal = false;
            simulation.restore(DesyncMessages.readHeal(
                    bulk.readLast(body), simulation.state().schema()));
            journal.healed(simulation);
        } else if (type == TestimonyDecoder.TEMPLATE_ID && reported != null) {
            answer(
                    reported,
                    Statement.read(
                            bulk.readLast(body), hostBuild, simulation.state().schema()));
        } else if (type == CountDecoder.TEMPLATE_ID && !uncounted.isEmpty()) {
            int length = CountDecoder.BLOCK_LENGTH;
            var in = new CountDecoder().wrap(body.buffer(), body.skip(length), length, CountDecoder.SCHEMA_VERSION);
            journal.desync(simulation, uncounted.remove().withCount(in.dissenters(), in.peers()));
        } else {
            return false;
        }
        return true;
    }

    /** Reports whatever is still open, with the evidence that there is. */
    void closeAll() {
        if (reported != null) {
            uncounted.add(describeWindow(reported, ""));
            reported = null;
        }
        while (!uncounted.isEmpty()) {
            journal.desync(simulation, uncounted.remove());
        }
    }

    private void report(Row row) {
        if (!history.has(lastAgreedSequence)) {
            throw new MalformedException("too few checksums");
        }
        if (uncounted.size() >= MAX_UNCOUNTED) {
            throw new MalformedException("no verdict on earlier desyncs");
        }
        List<Long> checksums = IntStream.rangeClosed(lastAgreedSequence + 1, row.sequence())
                .mapToObj(history::checksum)
                .toList();
        reported = new Mismatch(row.sequence(), row.tick(), run.agreedTick(), row.checksum(), checksums);
        reported.writeTo(bulk);
        history.freeze();
        awaitsHeal = true;
    }

    private void answer(Mismatch mismatch, Statement hosts) {
        int first = hosts.sequence();
        Desync desync = first >= mismatch.firstSequence() && first <= mismatch.sequence()
                ? history.describe(name, first, hosts.testimony(), history.testify(first), rowsOf(mismatch))
                : describeWindow(mismatch, hosts.testimony().platform());
        new Statement(desync.sequence(), desync.joiner()).writeTo(bulk);
        uncounted.add(desync);
        reported = null;
        awaitsHeal = false;
        history.restartAt(run.sequence(), run.tick());
        markAgreed();
    }

    private Desync describeWindow(Mismatch mismatch, String hostPlatform) {
        var host = Testimony.bare(hostBuild, hostPlatform, mismatch.hostChecksum());
        Testimony own = history.testify(mismatch.sequence());
        return new Desync(
                name, 0, mismatch.tick(), mismatch.lastAgreedTick(), host, own, Bytes.EMPTY, rowsOf(mismatch), 1, 0);
    }

    private Bytes rowsOf(Mismatch mismatch) {
        return run.rows.between(mismatch.firstSequence(), mismatch.sequence());
    }

    private void markAgreed() {
        lastAgreedSequence = run.sequence();
        run.markAgreed();
    }
}
