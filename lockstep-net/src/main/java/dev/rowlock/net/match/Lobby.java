package dev.rowlock.net.match;

import dev.rowlock.net.match.Guest.Stage;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who sits where before the start, and whether they are ready. The host keeps it, and tells every joiner. */
final class Lobby {
    private final Station<?> station;
    private final int hostSeats;
    private final Guests guests;
    private int takenSeats;
    private int loadingSeats;

    Lobby(Station<?> station, int hostSeats, Guests guests) {
        this.station = station;
        this.hostSeats = hostSeats;
        this.guests = guests;
        if (station.lobbySeats.isEmpty()) {
            station.lobbySeats = listSeats();
        }
    }

    /** A spectator has no seat, so nobody waits for one. */
    boolean isEveryoneReady() {
        return station.ready && loadingSeats == 0;
    }

    /** Call once a poll until the start. It builds a new list only when something has changed. */
    void update() {
        int loading = station.ready ? 0 : hostSeats;
        boolean newcomer = false;
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            loading |= guest.stage() == Stage.LOADING ? guest.seats() : 0;
            newcomer |= guest.seats() != 0 && guest.seatsTold.isEmpty();
        }
        if (newcomer || loading != loadingSeats || guests.takenSeats() != takenSeats) {
            loadingSeats = loading;
            takenSeats = guests.takenSeats();
            station.lobbySeats = listSeats();
        }
        List<Seat> seats = station.lobbySeats;
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            if (guest.isAdmitted() && !seats.equals(guest.seatsTold) && new Seating(seats).writeTo(guest.link)) {
                guest.seatsTold = seats;
            }
        }
    }

    private List<Seat> listSeats() {
        Stream<Seat> own = Seats.list(station.names, hostSeats, station.ready);
        Stream<Seat> others = IntStream.range(0, guests.size())
                .boxed()
                .flatMap(i -> guests.get(i).lobbySeats());
        return Stream.concat(own, others)
                .sorted(Comparator.comparingInt(Seat::index))
                .toList();
    }
}
