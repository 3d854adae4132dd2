package dev.rowlock.net.match;

import dev.rowlock.net.Bytes;
import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.match.DesyncMessages.Mismatch;
import dev.rowlock.net.match.DesyncMessages.Statement;
import dev.rowlock.net.match.Guest.Party;
import dev.rowlock.net.wire.ByteReader;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.net.wire.sbe.CountEncoder;
import dev.rowlock.net.wire.sbe.Parting;
import java.util.ArrayList;
import java.util.List;

/**
 * The host's half of a desync. It finds the first row that differed, heals the joiner, trades
 * testimony with it, and counts the joiners that took its side. The other half is {@link Recovery}.
 */
final class Inquest {
    static final int MAX_HEALS = 3;

    private static final long HEAL_MEMORY_MS = 60_000;

    /** How long other joiners have to report the same row. Agreeing with the host takes no message. */
    private static final long COUNT_MS = 1_500;

    private final Run<?> run;
    private final History history;
    private final Guests guests;
    private final Journal journal;
    private final AwakeClock clock;

    /** Those still open, and those closed recently enough to count towards a drop or a vote. */
    private final List<Case> cases = new ArrayList<>();

    Inquest(Run<?> run, Guests guests, Journal journal, AwakeClock clock) {
        this.run = run;
        history = run.history;
        this.guests = guests;
        this.journal = journal;
        this.clock = clock;
    }

    void onMismatch(Guest guest, Party party, ByteReader body) {
        Mismatch report = Mismatch.read(party.bulk().readLast(body));
        if (report.sequence() > run.sequence()) {
            throw new MalformedException("a desync report about a row not yet made");
        }
        Desync desync = examine(report, guest.name(), party.build());
        cases.add(new Case(guest, desync, clock.nowMs(), 1 + guests.countPlaying()));
        if (cases.stream().filter(past -> past.guest == guest).count() > MAX_HEALS) {
            String why = "it went out of step " + (MAX_HEALS + 1) + " times within a minute";

            new Statement(desync.sequence(), desync.host()).writeTo(party.bulk());
            guests.drop(guest, Parting.DESYNCED, why);
        } else {
            DesyncMessages.writeHeal(party.bulk(), run.simulation.state());
            new Statement(desync.sequence(), desync.host()).writeTo(party.bulk());
        }
    }

    void onTestimony(Guest guest, Party party, ByteReader body) {
        Statement statement = Statement.read(
                party.bulk().readLast(body),
                party.build(),
                run.simulation.state().schema());
        Case waiting = cases.stream()
                .filter(open -> open.guest == guest && !open.heard)
                .findFirst()
                .orElseThrow(() -> new MalformedException("testimony that nobody asked for"));
        waiting.desync = waiting.desync.withJoiner(statement.testimony());
        waiting.heard = true;
    }

    /** Closes the cases that have all the evidence they will get. */
    void advance() {
        for (int i = 0; i < cases.size(); i++) {
            Case open = cases.get(i);
            if (!open.closed && (open.guest.hasLeft() || (open.heard && isCounted(open)))) {
                close(open);
            }
        }
        while (!cases.isEmpty() && cases.get(0).closed && clock.nowMs() - cases.get(0).openedAtMs > HEAL_MEMORY_MS) {
            cases.remove(0);
        }
    }

    void closeAll() {
        cases.stream().filter(open -> !open.closed).forEach(this::close);
    }

    private Desync examine(Mismatch report, String name, Build joinerBuild) {
        int first = firstDifferingRow(report);
        Bytes rows = run.rows.between(report.firstSequence(), report.sequence());
        int about = first == 0 ? report.sequence() : first;
        var joiner = Testimony.bare(joinerBuild, "", report.checksumAfter(about));
        if (first == 0) {
            var host = Testimony.bare(Build.of(run.simulation.game()), Build.platform(), report.hostChecksum());
            return new Desync(name, 0, report.tick(), report.lastAgreedTick(), host, joiner, Bytes.EMPTY, rows, 1, 0);
        }
        return history.describe(name, first, history.testify(first), joiner, rows);
    }

    /** 0 if the history no longer reaches back to the row that both agreed on. */
    private int firstDifferingRow(Mismatch report) {
        if (history.has(report.firstSequence() - 1)) {
            for (int row = report.firstSequence(); row <= report.sequence(); row++) {
                if (history.checksum(row) != report.checksumAfter(row)) {
                    return row;
                }
            }
        }
        return 0;
    }

    private boolean isCounted(Case open) {
        return clock.nowMs() - open.openedAtMs >= COUNT_MS || dissenters(open) >= open.peers - 1;
    }

    private int dissenters(Case open) {
        return (int) cases.stream()
                .filter(other -> other.desync.sequence() == open.desync.sequence()
                        && other.desync.joiner().checksum()
                                == open.desync.joiner().checksum())
                .map(other -> other.guest)
                .distinct()
                .count();
    }

    private void close(Case open) {
        open.closed = true;
        Desync desync = open.desync.withCount(dissenters(open), open.peers);
        if (!open.guest.hasLeft()) {
            var message = new ByteWriter(CountEncoder.BLOCK_LENGTH);
            new CountEncoder()
                    .wrap(message.buffer(), 0)
                    .dissenters((short) desync.dissenters())
                    .peers((short) desync.peers());
            message.advance(CountEncoder.BLOCK_LENGTH);
            open.guest.link.writeUrgent(CountEncoder.TEMPLATE_ID, message);
        }
        open.desync = desync.withoutEvidence();
        journal.desync(run.simulation, desync);
    }

    private static final class Case {
        final Guest guest;
        final long openedAtMs;
        final int peers;
        Desync desync;
        boolean heard;
        boolean closed;

        Case(Guest guest, Desync desync, long openedAtMs, int peers) {
            this.guest = guest;
            this.desync = desync;
            this.openedAtMs = openedAtMs;
            this.peers = peers;
        }
    }
}
