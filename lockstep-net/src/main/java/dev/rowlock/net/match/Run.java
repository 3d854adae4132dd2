package dev.rowlock.net.match;

import dev.rowlock.net.wire.MalformedException;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Snapshot;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** This peer's confirmed simulation, the pilots that it flies there, and its memory of recent rows. */
final class Run<W> {
    final Simulation<W> simulation;
    final Terms terms;
    final long seededChecksum;
    final History history;
    final RowLog rows;

    /** A bit for each local pilot. */
    final int seats;

    final List<LocalPilot> pilots;

    private final Journal journal;
    private final Adjustments adjustments;
    private final @Nullable ActionLog[] logs = new ActionLog[Row.MAX_PILOTS];
    private final long[] heldInputs = new long[Row.MAX_PILOTS];
    private boolean started;
    private int epoch;
    private int sequence;
    private int tick;
    private int agreedTick;
    private long agreedChecksum;

    /** The seeded checksum is that of tick 0, which a resumed simulation has left behind. */
    Run(Station<W> station, Simulation<W> simulation, long seededChecksum, Terms terms, int seats) {
        this.simulation = simulation;
        this.seededChecksum = seededChecksum;
        this.terms = terms;
        this.seats = seats;
        journal = station.journal;
        adjustments = new Adjustments(simulation, journal::notice);
        int keptRows = station.transport instanceof NoNetwork ? 0 : Limits.keptRows(simulation, terms);
        history = new History(simulation, keptRows);
        rows = new RowLog(simulation, keptRows);
        pilots = Seats.in(seats)
                .mapToObj(seat -> new LocalPilot(simulation, seat, logOf(seat)))
                .toList();
        pilots.forEach(pilot -> pilot.setAutopilot(station.autopilot));
        standAt(0, simulation.tick());
    }

    /** A seat's one log, which every row from now on acknowledges. */
    ActionLog logOf(int seat) {
        ActionLog log = logs[seat];
        if (log == null) {
            log = new ActionLog(simulation, seat);
            logs[seat] = log;
        }
        return log;
    }

    int epoch() {
        return epoch;
    }

    void setEpoch(int epoch) {
        this.epoch = epoch;
    }

    /** The number of the last row applied. */
    int sequence() {
        return sequence;
    }

    /** The number of tick rows applied. The protocol counts them itself, since a desync can reach any state. */
    int tick() {
        return tick;
    }

    long chain() {
        return simulation.state().chain();
    }

    boolean hasStarted() {
        return started;
    }

    boolean isFinished() {
        return tick >= terms.lastTick();
    }

    int tickRate() {
        return simulation.game().tickRate();
    }

    /** A pilot's axes and buttons in the last tick row. */
    long heldInput(int pilot) {
        return heldInputs[pilot];
    }

    /** The tick once this row is applied. */
    int tickAfter(Row row) {
        return tick + (row.isTick() ? 1 : 0);
    }

    /** Whether a peer that stands at this row and chain could be brought up to date by rows from here. */
    boolean canSupplyRowsAfter(int theirSequence, long theirChain) {
        return sequence - theirSequence <= Limits.MAX_CATCH_UP_SECONDS * tickRate()
                && history.has(theirSequence)
                && history.chain(theirSequence) == theirChain
                && rows.hasAllAfter(theirSequence);
    }

    /** Applies and publishes a row that another peer made. */
    void follow(Row row) {
        if (isFinished() || row.sequence() != sequence + 1 || row.tick() != tickAfter(row)) {
            throw new MalformedException("a row out of order");
        }
        if (row.sequence() > Limits.MAX_ROWS) {
            throw new MalformedException("more rows than a match can have");
        }
        apply(row);
        publish(row);
    }

    void apply(Row row) {
        if (!started) {
            started = true;
            journal.starting(simulation);
        }
        try {
            simulation.apply(row);
        } catch (RuntimeException | Error e) {
            journal.crashed(row);
            throw e;
        }
        sequence++;
        tick = tickAfter(row);
        for (int seat = 0; seat < logs.length; seat++) {
            ActionLog log = logs[seat];
            if (log != null) {
                log.acknowledge(row);
            }
            if (row.isTick()) {
                heldInputs[seat] = row.input(seat) & simulation.input().heldMask();
            }
        }
    }

    /** Keeps the row just applied, and shows it to the observers. */
    void publish(Row row) {
        history.record(row);
        rows.record(row);
        journal.applied(simulation, row);
        adjustments.tell();
    }

    /** Continues from another peer's state, leaving any rows of its own behind. */
    void jumpTo(Snapshot state, int newSequence, int newTick) {
        if (started) {
            journal.superseded();
        }
        simulation.restore(state);
        standAt(newSequence, newTick);
        for (ActionLog log : logs) {
            if (log != null) {
                log.renumber();
            }
        }
        if (started) {
            journal.rejoined(simulation);
        } else {
            started = true;
            journal.starting(simulation);
        }
    }

    /** Notes that the present state is one that the host vouches for. */
    void markAgreed() {
        agreedTick = tick;
        agreedChecksum = simulation.checksum();
    }

    int agreedTick() {
        return agreedTick;
    }

    long agreedChecksum() {
        return agreedChecksum;
    }

    void letBotsThink() {
        for (int i = 0; i < pilots.size(); i++) {
            pilots.get(i).think();
        }
    }

    void closePilots() {
        for (int i = 0; i < pilots.size(); i++) {
            pilots.get(i).close();
        }
    }

    /** Closes the pilots, and counts what they had on its way as discarded. */
    void abandonActions() {
        closePilots();
        pilots.forEach(pilot -> pilot.log.discardAll());
    }

    private void standAt(int newSequence, int newTick) {
        sequence = newSequence;
        tick = newTick;
        Arrays.fill(heldInputs, 0);
        history.restartAt(sequence, tick);
        rows.restartAfter(sequence);
        markAgreed();
    }
}
