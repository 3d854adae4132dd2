package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Guest.Stage;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.sim.input.Command;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The role that keeps the match's time: once everyone is ready it makes a row each tick, applies it and sends it. */
final class Host<W> extends Role<W> {
    /** How long a new host waits for those who chose it. Any who come later are away until they do. */
    private static final long HANDOVER_MS = 2_000;

    private final Run<W> run;
    private final Membership membership;
    private final Guests guests;
    private final Rivalry rivalry;
    private final Inquest inquest;
    private final Reception reception;
    private final Lobby lobby;
    private final Scheduler scheduler;
    private final Scripts scripts;
    private final RowMaker rows;
    private final long startByMs;

    /** Pilots, or for a successor peers, that must be ready before the first row. */
    private int awaited;

    private boolean begun;
    private double tickFraction;

    private Host(Station<W> station, Run<W> run, int awaited, long startByMs) {
        super(station);
        this.run = run;
        this.awaited = awaited;
        this.startByMs = startByMs;
        membership = new Membership(station);
        guests = new Guests(station, run, membership);
        rivalry = new Rivalry(station, guests);
        inquest = new Inquest(run, guests, journal, station.clock);
        reception = new Reception(station, run, guests, membership, rivalry, inquest);
        lobby = new Lobby(station, run.seats, guests);
        scheduler = new Scheduler(run.simulation);
        scripts = new Scripts(station, run.simulation, scheduler);
        rows = new RowMaker(run, scheduler, guests);
    }

    /** The first host of a match, which starts when so many pilots are ready. */
    static <W> Host<W> founding(Station<W> station, Run<W> run, int pilots) {
        return new Host<>(station, run, pilots, Long.MAX_VALUE);
    }

    /** A joiner that takes over, with the links of those who have called it. */
    static <W> Host<W> succeeding(Station<W> station, Run<W> run, List<Link> callers, int supporters) {
        run.setEpoch(run.epoch() + 1);
        run.history.thaw(run.sequence(), run.tick());
        run.pilots.forEach(pilot -> pilot.log.forgetTransmission());
        var host = new Host<>(station, run, supporters, station.clock.nowMs() + HANDOVER_MS);
        callers.forEach(host.guests::adopt);
        return host;
    }

    @Override
    @Nullable
    Link linkOf(int connection) {
        Link call = rivalry.calls.linkOf(connection);
        return call != null ? call : guests.linkOf(connection);
    }

    // A joiner that was cut off at the very end may still come for the last rows.
    @Override
    boolean takesCaller() {
        return guests.hasRoom() && (!journal.hasEnded() || run.isFinished());
    }

    @Override
    void addCaller(Link link) {
        guests.adopt(link);
    }

    @Override
    Role<W> advance() {
        if (station.matchId == 0) {
            station.matchId = (station.transport.identity() ^ station.clock.firstReadingNanos()) | 1;
        }
        rivalry.noteFreeze();
        reception.attendToGuests();
        inquest.advance();
        membership.tell(guests);
        Calls.Accepted otherHost = rivalry.advance(begun && !journal.hasEnded());
        if (otherHost != null) {
            return stepDown(otherHost);
        }
        if (begun) {
            tickFraction += station.clock.stepSeconds() * run.tickRate();
        } else if (!journal.hasEnded() && isEveryoneReady()) {
            begin();
        }
        if (begun) {
            play();
        }
        guests.flush(run.tick(), tickFraction, isTimeRunning());
        return this;
    }

    @Override
    void sayFarewell() {
        run.abandonActions();
        seeEveryoneOut(new Farewell(Parting.QUIT, "the host left"));
    }

    @Override
    boolean hasLinks() {
        return guests.size() > 0;
    }

    @Override
    void closeLinks() {
        inquest.closeAll();
        rivalry.calls.hangUpAll();
        guests.closeAll();
    }

    @Override
    double interpolation() {
        return isTimeRunning() ? tickFraction : 1;
    }

    @Override
    NetworkStatistics statistics() {
        return guests.statistics();
    }

    @Override
    int laggingSeats() {
        return guests.laggingSeats();
    }

    void startEarly() {
        awaited = 0;
    }

    boolean issue(Command command) {
        return scheduler.issue(command);
    }

    boolean kick(int seat) {
        return reception.kick(seat);
    }

    private boolean isTimeRunning() {
        return begun && !run.simulation.isHolding() && !journal.hasEnded();
    }

    private boolean isEveryoneReady() {
        if (run.hasStarted()) {
            return guests.countReadyWithSeats() >= awaited || station.clock.nowMs() >= startByMs;
        }
        lobby.update();
        return lobby.isEveryoneReady() && Integer.bitCount(reception.takenSeats()) >= awaited;
    }

    private void begin() {
        begun = true;
        tickFraction = 1;
        scripts.run();
        List<String> names = Seats.name(station.names, run.seats);
        for (int i = 0; i < names.size(); i++) {
            LocalPilot pilot = run.pilots.get(i);
            scheduler.seat(
                    pilot.seat(),
                    station.transport.identity(),
                    names.get(i),
                    pilot.log,
                    tick -> pilot.intent().heldBits());
        }
        if (!run.hasStarted() && run.simulation.isPaused()) {
            issue(run.simulation.matchCommands().resume());
        }
    }

    private void play() {
        for (int i = 0; i < guests.size(); i++) {
            if (guests.get(i).stage() == Stage.READY) {
                rows.bringIntoPlay(guests.get(i));
            }
        }
        scheduler.keepOnly(run.seats | guests.attendedSeats());
        for (; tickFraction >= 1; tickFraction--) {
            if (!journal.hasEnded() && !run.isFinished()) {
                scripts.run();
                rows.step();
            }
        }
        if (run.isFinished()) {
            finish();
        }
    }

    private void finish() {
        for (int i = 0; i < guests.size(); i++) {
            if (guests.get(i).stage() == Stage.PLAYING) {
                guests.get(i).moveTo(Stage.FINISHING);
            }
        }
        if (!journal.hasEnded()) {
            run.abandonActions();
            if (rivalry.isOutnumbered()) {
                journal.notice("Half the pilots or more were out of reach at the end, so theirs may differ.");
            }
            journal.finished(run.tick());
        }
    }

    private Joiner<W> stepDown(Calls.Accepted otherHost) {
        seeEveryoneOut(new Farewell(Parting.TRY_AGAIN, "the match has moved to another host"));
        closeLinks();
        station.earlierStatistics = statistics().after(station.earlierStatistics);
        journal.notice("The others went on under a new host, so you join them.");
        return Joiner.welcomed(station, otherHost);
    }

    private void seeEveryoneOut(Farewell farewell) {
        inquest.closeAll();
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            if (!guest.hasLeft()) {
                farewell.writeTo(guest.link);
                guest.moveTo(Stage.LEAVING);
            }
        }
    }
}
