package dev.rowlock.net.match;

import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.match.Greetings.Farewell;
import dev.rowlock.net.match.Guest.Party;
import dev.rowlock.net.match.Guest.Stage;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.wire.ByteWriter;
import dev.rowlock.net.wire.sbe.HostStatusEncoder;
import dev.rowlock.net.wire.sbe.Parting;
import dev.rowlock.net.wire.sbe.RowEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.agrona.DirectBuffer;

/** The host's links to its joiners: opens them, feeds them rows, and sees each one out. */
final class Guests {
    /** Seated joiners, and those being greeted, refused or seen out. */
    private static final int MAX_LINKS = 24;

    private final List<Guest> guests = new ArrayList<>(MAX_LINKS);
    private final Transport transport;
    private final AwakeClock clock;
    private final Journal journal;
    private final int backlogBytes;
    private final IntConsumer onSeatVacated;
    private final HostStatusEncoder status = new HostStatusEncoder();
    private NetworkStatistics departed = NetworkStatistics.NONE;

    Guests(Transport transport, AwakeClock clock, Journal journal, int backlogBytes, IntConsumer onSeatVacated) {
        this.transport = transport;
        this.clock = clock;
        this.journal = journal;
        this.backlogBytes = backlogBytes;
        this.onSeatVacated = onSeatVacated;
    }

    int size() {
        return guests.size();
    }

    Guest get(int index) {
        return guests.get(index);
    }

    int takenSeats() {
        int seats = 0;
        for (int i = 0; i < size(); i++) {
            seats |= get(i).seats();
        }
        return seats;
    }

    int countPlaying() {
        return (int) guests.stream().filter(guest -> guest.seats() != 0).count();
    }

    int laggingSeats() {
        int seats = 0;
        for (int i = 0; i < size(); i++) {
            seats |= get(i).isLagging() ? get(i).seats() : 0;
        }
        return seats;
    }

    void onPacket(int connection, DirectBuffer packet, int offset, int length) {
        for (int i = 0; i < size(); i++) {
            if (get(i).link.connection() == connection) {
                get(i).link.receive(packet, offset, length);
                return;
            }
        }
        if (size() == MAX_LINKS || journal.hasEnded()) {
            transport.disconnect(connection);
            return;
        }
        var guest = new Guest(new Link(transport, connection, clock, backlogBytes), clock);
        guests.add(guest);
        guest.link.receive(packet, offset, length);
    }

    void broadcast(ByteWriter row) {
        for (int i = 0; i < size(); i++) {
            Guest guest = get(i);
            if (guest.stage() == Stage.PLAYING && !guest.link.write(RowEncoder.TEMPLATE_ID, row)) {
                drop(guest, "it fell too far behind");
            }
        }
    }

    void refuse(Guest guest, String why) {
        journal.notice(guest.name() + " was refused: " + why + ".");
        seeOut(guest, new Farewell(Parting.REFUSED, why));
    }

    void drop(Guest guest, String why) {
        journal.notice(guest.name() + " was dropped: " + why + ".");
        seeOut(guest, new Farewell(Parting.DROPPED, why));
    }

    void seeOut(Guest guest, Farewell farewell) {
        farewell.writeTo(guest.link);
        release(guest, Stage.LEAVING);
    }

    /** The one path by which a joiner's pilots leave, whether it quit, crashed, was kicked or lost its link. */
    void release(Guest guest, Stage next) {
        Run.seatsIn(guest.seats()).forEach(onSeatVacated);
        guest.moveTo(next);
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
