package dev.rowlock.net.match;

import dev.rowlock.net.match.Guest.Party;
import dev.rowlock.net.match.Guest.Stage;
import dev.rowlock.net.match.InputReceiver.RemotePilot;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.sim.Hold;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.Objects;

/** Makes the host's rows, one step of time after another, and gives each guest the ones that it needs. */
final class RowMaker {
    private final Run<?> run;
    private final Simulation<?> simulation;
    private final Scheduler scheduler;
    private final Guests guests;
    private final Row row = new Row();
    private final RowCodec codec = new RowCodec();
    private final ByteWriter encoded = new ByteWriter(RowCodec.MAX_ROW_BYTES);
    private long stepsHeld;

    RowMaker(Run<?> run, Scheduler scheduler, Guests guests) {
        this.run = run;
        this.scheduler = scheduler;
        this.guests = guests;
        simulation = run.simulation;
    }

    /** One tick's worth of time. In a hold it yields a row only if there is a command to carry. */
    void step() {
        run.letBotsThink();
        if (simulation.isHolding()) {
            countDownHold();
            row.resetAsHold();
        } else {
            stepsHeld = 0;
            row.resetAsTick();
        }
        scheduler.fill(row, run.tick() + 1);
        if (row.isTick() || row.commands().size() > 0) {
            applyAndSend();
        }
    }

    /** Sends a ready guest the rows that it lacks, or else a snapshot, and seats its pilots in the next row. */
    void bringIntoPlay(Guest guest) {
        Party party = Objects.requireNonNull(guest.party());
        Readiness at = Objects.requireNonNull(guest.readiness);
        List<RemotePilot> pilots = party.input().pilots();
        // Rows that hold a seat's earlier presses would be taken for acknowledgements of a newcomer's own.
        boolean inheritsPilots = at.sequence() == 0
                && Seats.in(party.seats()).anyMatch(seat -> !Seats.isEmpty(simulation.roster(), seat));
        if (!inheritsPilots && run.canSupplyRowsAfter(at.sequence(), at.chain())) {
            Entry.writeContinuing(party.bulk(), run, at.sequence());
            run.rows.sendAfter(at.sequence(), guest.link);
        } else {
            pilots.forEach(pilot -> pilot.log().restartFromRoster());
            Entry.writeSnapshot(party.bulk(), run);
        }
        codec.restart();
        for (int i = 0; i < pilots.size(); i++) {
            RemotePilot pilot = pilots.get(i);
            scheduler.seat(pilot.seat(), party.identity(), party.names().get(i), pilot.log(), pilot.held());
        }
        guest.moveTo(Stage.PLAYING);
    }

    private void countDownHold() {
        Hold hold = simulation.hold();
        if (hold != null && !simulation.isPaused()) {
            stepsHeld++;
            if (stepsHeld * 1000 >= hold.timeout().toMillis() * run.tickRate() && scheduler.issue(hold.onTimeout())) {
                stepsHeld = 0;
            }
        }
    }

    private void applyAndSend() {
        row.setAddress(run.epoch(), run.sequence() + 1, run.tickAfter(row));
        run.apply(row);
        if (!row.isTick()
                || simulation.isHolding()
                || row.tick() % run.terms.checksumEvery() == 0
                || run.isFinished()) {
            row.setChecksum(simulation.checksum(), run.chain());
            run.markAgreed();
        }
        codec.encode(row, encoded.reset());
        guests.broadcast(encoded);
        run.publish(row);
    }
}
