package dev.rowlock.net.match;

import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.match.Greetings.Farewell;
import dev.rowlock.net.match.Guest.Party;
import dev.rowlock.net.match.Guest.Stage;
import dev.rowlock.net.match.InputReceiver.RemotePilot;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.RowCodec;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.sim.Hold;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Row;
import java.util.List;
import org.agrona.DirectBuffer;

/** The role that keeps the match's time: once everyone is ready it makes a row each tick, applies it and sends it. */
final class Host<W> implements Role<W> {
    private static final int FIRST_EPOCH = 0;

    private final Simulation<W> simulation;
    private final Run<W> run;
    private final AwakeClock clock;
    private final Journal journal;
    private final Scheduler scheduler;
    private final Guests guests;
    private final Reception reception;
    private final History history;
    private final Inquest inquest;
    private final Lobby lobby;
    private final int checksumEvery;

    private final Row row = new Row();
    private final RowCodec codec = new RowCodec();
    private final ByteWriter encodedRow = new ByteWriter(RowCodec.MAX_ROW_BYTES);

    private boolean waitsForEverySeat = true;
    private double tickFraction;
    private long stepsHeld;

    Host(
            Simulation<W> simulation,
            int seats,
            Transport transport,
            MatchConfig config,
            AwakeClock clock,
            Journal journal) {
        requireRoom(simulation, seats, config.localPilots.size());
        this.simulation = simulation;
        this.clock = clock;
        this.journal = journal;
        int ownSeats = Admission.freeSeats(0, config.localPilots.size());

        checksumEvery = config.checksumEvery;
        run = new Run<>(simulation, ownSeats, config.lastTick, config.autopilot);
        scheduler = new Scheduler(simulation);
        guests = new Guests(transport, clock, journal, Limits.backlogBytes(simulation), scheduler::unseat);
        history = seats > run.pilots.size() ? History.forPeers(simulation, checksumEvery) : History.none(simulation);
        inquest = new Inquest(run, history, guests, journal, clock);
        lobby = new Lobby(Admission.nameSeats(config.localPilots, ownSeats), guests);
        reception = new Reception(run, ownSeats, seats, checksumEvery, guests, inquest, journal);
    }

    @Override
    public Run<W> run() {
        return run;
    }

    @Override
    public void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        guests.onPacket(connection, packet, offset, length);
    }

    @Override
    public void advance() {
        reception.attendToGuests();
        inquest.advance();
        if (run.hasStarted()) {
            tickFraction += clock.stepSeconds() * run.tickRate();
        } else if (!journal.hasEnded()) {
            lobby.update();
            startIfReady();
        }
        for (; tickFraction >= 1; tickFraction--) {
            if (!journal.hasEnded()) {
                step();
            }
        }
        guests.flush(run.tick(), tickFraction, isTimeRunning());
    }

    @Override
    public void setReady(boolean ready) {
        lobby.setHostReady(ready);
    }

    @Override
    public void sayFarewell() {
        run.closePilots();
        inquest.closeAll();
        for (int i = 0; i < guests.size(); i++) {
            if (!guests.get(i).hasLeft()) {
                guests.seeOut(guests.get(i), new Farewell(Parting.QUIT, ""));
            }
        }
    }

    @Override
    public boolean hasLinks() {
        return guests.size() > 0;
    }

    @Override
    public void closeLinks() {
        inquest.closeAll();
        guests.closeAll();
    }

    @Override
    public double interpolation() {
        return isTimeRunning() ? tickFraction : 1;
    }

    @Override
    public NetworkStatistics statistics() {
        return guests.statistics();
    }

    @Override
    public List<Seat> seats() {
        return lobby.seats();
    }

    @Override
    public int laggingSeats() {
        return guests.laggingSeats();
    }

    @Override
    public long hostSilenceMs() {
        return 0;
    }

    void startEarly() {
        waitsForEverySeat = false;
    }

    boolean issue(Command command) {
        return scheduler.issue(command);
    }

    boolean kick(int seat) {
        for (int i = 0; i < guests.size(); i++) {
            if (Run.seatsIn(guests.get(i).seats()).anyMatch(taken -> taken == seat)) {
                guests.drop(guests.get(i), "the host removed it");
                return true;
            }
        }
        return false;
    }

    private boolean isTimeRunning() {
        return run.hasStarted() && !simulation.isHolding() && !journal.hasEnded();
    }

    private void startIfReady() {
        if (lobby.isEveryoneReady() && (reception.isFull() || !waitsForEverySeat)) {
            start();
        }
    }

    // Until peers have identities of their own, a pilot's is its seat.
    private void start() {
        for (int i = 0; i < run.pilots.size(); i++) {
            LocalPilot pilot = run.pilots.get(i);
            scheduler.seat(
                    pilot.seat(),
                    pilot.seat(),
                    lobby.seats().get(i).name(),
                    pilot.log,
                    tick -> pilot.intent().heldBits());
        }
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            Party party = guest.party();
            if (party != null && guest.stage() == Stage.READY) {
                seat(party);
                guest.moveTo(Stage.PLAYING);
            }
        }
        journal.starting(simulation);
        step();
    }

    private void seat(Party party) {
        List<RemotePilot> pilots = party.input().pilots();
        for (int i = 0; i < pilots.size(); i++) {
            RemotePilot pilot = pilots.get(i);
            scheduler.seat(pilot.seat(), pilot.seat(), party.names().get(i), pilot.log(), pilot.held());
        }
    }

    /** One tick's worth of time. In a hold it yields a row only if there is a command to carry. */
    private void step() {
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
        if (run.isFinished()) {
            finish();
        }
    }

    private void countDownHold() {
        Hold hold = simulation.hold();
        if (hold != null && !simulation.isPaused()) {
            stepsHeld++;
            if (stepsHeld * 1000 >= hold.timeout().toMillis() * run.tickRate() && issue(hold.onTimeout())) {
                stepsHeld = 0;
            }
        }
    }

    private void applyAndSend() {
        row.setAddress(FIRST_EPOCH, run.sequence() + 1, run.tickAfter(row));
        run.apply(row);

        if (!row.isTick() || simulation.isHolding() || row.tick() % checksumEvery == 0 || run.isFinished()) {
            row.setChecksum(simulation.checksum(), simulation.state().chain());
            run.markAgreed();
        }
        history.record(row);
        codec.encode(row, encodedRow.reset());
        guests.broadcast(encodedRow);
        journal.applied(simulation, row);
    }

    private void finish() {
        run.closePilots();
        for (int i = 0; i < guests.size(); i++) {
            if (guests.get(i).stage() == Stage.PLAYING) {
                guests.get(i).moveTo(Stage.FINISHING);
            }
        }
        journal.finished(run.lastTick);
    }

    private static void requireRoom(Simulation<?> simulation, int seats, int ownPilots) {
        int maxPilots = simulation.game().maxPilots();
        if (seats > maxPilots) {
            throw new IllegalArgumentException("The game " + simulation.game().id() + " takes at most " + maxPilots
                    + " pilots, not " + seats + ".");
        }
        if (ownPilots > seats) {
            throw new IllegalArgumentException(ownPilots + " local pilots do not fit in " + seats + " seats.");
        }
    }
}
