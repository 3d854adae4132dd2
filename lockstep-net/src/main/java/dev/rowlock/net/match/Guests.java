package dev.rowlock.net.match;

import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Guest.Party;
import dev.rowlock.net.match.Guest.Stage;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.sbe.HostStatusEncoder;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.net.wire.sbe.RowEncoder;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The host's links to its joiners: opens them, feeds them rows, and sees each one out. */
final class Guests {
    /** Pilots, spectators, and those being greeted, refused or seen out. */
    private static final int MAX_LINKS = 48;

    private static final int MAX_SECONDS_BEHIND = 2 * Limits.MAX_CATCH_UP_SECONDS;

    private final List<Guest> guests = new ArrayList<>(MAX_LINKS);
    private final Station<?> station;
    private final Run<?> run;
    private final Journal journal;
    private final Membership membership;
    private final HostStatusEncoder status = new HostStatusEncoder();
    private final long[] keptUntilMs = new long[Row.MAX_PILOTS];
    private NetworkStatistics departed = NetworkStatistics.NONE;

    Guests(Station<?> station, Run<?> run, Membership membership) {
        this.run = run;
        this.station = station;
        this.membership = membership;
        journal = station.journal;
        Arrays.fill(keptUntilMs, station.clock.nowMs() + (run.simulation.tick() > 0 ? Limits.HOST_SILENCE_MS : 0));
    }

    int size() {
        return guests.size();
    }

    Guest get(int index) {
        return guests.get(index);
    }

    int takenSeats() {
        return unionOf(Guest::seats);
    }

    /** Other players' seats that wait for them, for as long as they may still be dialling. */
    int seatsKeptFromAllBut(long identity) {
        Roster roster = run.simulation.roster();
        return Seats.where(seat -> station.clock.nowMs() < keptUntilMs[seat]
                && !Seats.isEmpty(roster, seat)
                && !roster.belongsTo(seat, identity));
    }

    int attendedSeats() {
        return unionOf(Guest::attendedSeats);
    }

    /** The admitted guest with this identity, if there is one. */
    @Nullable
    Guest find(long identity) {
        for (int i = 0; i < size(); i++) {
            Party party = get(i).party();
            if (party != null && party.identity() == identity && !get(i).hasLeft()) {
                return get(i);
            }
        }
        return null;
    }

    int countPlaying() {
        return count(Guest::isInPlay);
    }

    int countSpectators() {
        return count(guest -> guest.isAdmitted() && guest.seats() == 0);
    }

    int countReadyWithSeats() {
        return count(guest -> guest.stage() == Stage.READY && guest.seats() != 0);
    }

    int laggingSeats() {
        return unionOf(guest -> guest.isLagging() ? guest.seats() : 0);
    }

    @Nullable
    Link linkOf(int connection) {
        for (int i = 0; i < size(); i++) {
            if (get(i).link.connection() == connection) {
                return get(i).link;
            }
        }
        return null;
    }

    boolean hasRoom() {
        return size() < MAX_LINKS;
    }

    void adopt(Link link) {
        link.setEager(true);
        guests.add(new Guest(link, run, station.clock));
    }

    void broadcast(ByteWriter row) {
        for (int i = 0; i < size(); i++) {
            Guest guest = get(i);
            if (guest.stage() == Stage.PLAYING
                    && (guest.secondsBehind() > MAX_SECONDS_BEHIND || !guest.link.write(RowEncoder.TEMPLATE_ID, row))) {
                drop(guest, Parting.TRY_AGAIN, "it fell too far behind");
            }
        }
    }

    void refuse(Guest guest, String why) {
        journal.notice(guest.name() + " was refused: " + why + ".");
        seeOut(guest, new Farewell(Parting.REFUSED, why));
    }

    void drop(Guest guest, Parting parting, String why) {
        journal.notice(guest.name() + " was dropped: " + why + ".");
        seeOut(guest, new Farewell(parting, why));
    }

    void seeOut(Guest guest, Farewell farewell) {
        if (farewell.parting() == Parting.TRY_AGAIN) {
            membership.put(guest, false);
            Seats.in(guest.seats()).forEach(seat -> keptUntilMs[seat] = station.clock.nowMs() + Limits.HOST_SILENCE_MS);
        } else {
            membership.remove(guest);
        }
        farewell.writeTo(guest.link);
        guest.moveTo(Stage.LEAVING);
    }

    /** Sends what is due on every link, with the host's clock, and closes the links that are done. */
    void flush(int tick, double fraction, boolean running) {
        int lagging = laggingSeats();
        for (int i = size() - 1; i >= 0; i--) {
            Guest guest = get(i);
            Party party = guest.party();
            status.wrap(guest.link.ownStatus().buffer(), 0)
                    .tick(tick)
                    .fraction((short) (fraction * HostClock.FRACTIONS_PER_TICK))
                    .running((short) (running ? 1 : 0))
                    .lagging((short) lagging)
                    .lateInputs((short) (party == null ? 0 : party.input().lateInputs() & 0xFF));
            guest.link.ownStatus().setLength(status.encodedLength());
            if (guest.isDone(journal.hasEnded())) {
                close(i);
            } else {
                guest.link.flush();
            }
        }
    }

    void closeAll() {
        for (int i = size() - 1; i >= 0; i--) {
            close(i);
        }
    }

    NetworkStatistics statistics() {
        NetworkStatistics total = departed;
        for (Guest guest : guests) {
            total = including(guest, total);
        }
        return total;
    }

    private int unionOf(ToIntFunction<Guest> seatsOf) {
        int seats = 0;
        for (int i = 0; i < size(); i++) {
            seats |= seatsOf.applyAsInt(get(i));
        }
        return seats;
    }

    private int count(Predicate<Guest> test) {
        int count = 0;
        for (int i = 0; i < size(); i++) {
            count += test.test(get(i)) ? 1 : 0;
        }
        return count;
    }

    private void close(int index) {
        Guest guest = guests.remove(index);
        departed = including(guest, departed);
        guest.link.close();
    }

    private static NetworkStatistics including(Guest guest, NetworkStatistics total) {
        Party party = guest.party();
        if (party == null) {
            return total;
        }
        return new NetworkStatistics(
                Math.max(total.roundTripMs(), (int)
                        Math.round(guest.link.roundTrip().meanMs())),
                Math.max(total.lossPercent(), guest.link.lossPercent()),
                0,
                0,
                total.inputs() + party.input().inputs(),
                total.lateInputs() + party.input().lateInputs());
    }
}
