package dev.rowlock.net.match;

import dev.rowlock.net.match.Greetings.Seating;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Who sits where before the start, and whether they are ready. The host keeps it, and tells every joiner. */
final class Lobby {
    private final List<String> hostNames;
    private final Guests guests;
    private boolean hostReady = true;
    private List<Seat> seats;
    private int takenSeats;
    private int loadingSeats;

    /** The host's own pilots take the first seats. */
    Lobby(List<String> hostNames, Guests guests) {
        this.hostNames = hostNames;
        this.guests = guests;
        seats = listSeats();
    }

    List<Seat> seats() {
        return seats;
    }

    boolean isEveryoneReady() {
        return hostReady && loadingSeats == 0;
    }

    void setHostReady(boolean ready) {
        hostReady = ready;
        seats = listSeats();
    }

    /** Call once a poll until the start. It builds a new list only when something has changed. */
    void update() {
        int loading = 0;
        boolean newcomer = false;
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            loading |= guest.stage() == Guest.Stage.LOADING ? guest.seats() : 0;
            newcomer |= guest.seats() != 0 && guest.seatsTold.isEmpty();
        }
        if (newcomer || loading != loadingSeats || guests.takenSeats() != takenSeats) {
            loadingSeats = loading;
            takenSeats = guests.takenSeats();
            seats = listSeats();
        }
        for (int i = 0; i < guests.size(); i++) {
            Guest guest = guests.get(i);
            if (guest.seats() != 0 && !guest.seatsTold.equals(seats) && new Seating(seats).writeTo(guest.link)) {
                guest.seatsTold = seats;
            }
        }
    }

    private List<Seat> listSeats() {
        Stream<Seat> own = IntStream.range(0, hostNames.size()).mapToObj(i -> new Seat(i, hostNames.get(i), hostReady));
        Stream<Seat> others = IntStream.range(0, guests.size())
                .boxed()
                .flatMap(i -> guests.get(i).lobbySeats());
        return Stream.concat(own, others)
                .sorted(Comparator.comparingInt(Seat::index))
                .toList();
    }
}
