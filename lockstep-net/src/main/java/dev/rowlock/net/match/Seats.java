package dev.rowlock.net.match;

import dev.rowlock.sim.Roster;
import dev.rowlock.sim.input.Row;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses and names seats, which are given throughout as a bit for each. */
final class Seats {
    private Seats() {}

    /** The index of each, lowest first. */
    static IntStream in(int seats) {
        return IntStream.range(0, Row.MAX_PILOTS).filter(seat -> (seats & (1 << seat)) != 0);
    }

    static int where(IntPredicate test) {
        return setOf(IntStream.range(0, Row.MAX_PILOTS).filter(test));
    }

    /**
     * Up to so many of the seats not taken: first the player's own, then empty ones, and last those of
     * players who are away.
     */
    static int choose(Roster roster, int maxPilots, int taken, long identity, int wanted) {
        int free = ~taken & ((1 << maxPilots) - 1);
        IntStream own = in(free).filter(seat -> roster.belongsTo(seat, identity));
        IntStream empty = in(free).filter(seat -> isEmpty(roster, seat));
        IntStream away = in(free).filter(roster::isAway);
        return setOf(
                IntStream.concat(own, IntStream.concat(empty, away)).distinct().limit(wanted));
    }

    /** Whether the seats that a player had are still there for them. */
    static boolean areKept(Roster roster, int maxPilots, int taken, long identity, int seats) {
        return (seats & taken) == 0
                && seats >> maxPilots == 0
                && in(seats).allMatch(seat -> isEmpty(roster, seat) || roster.belongsTo(seat, identity));
    }

    static boolean isEmpty(Roster roster, int seat) {
        return !roster.isPresent(seat) && !roster.isAway(seat);
    }

    /** A name for each seat in order. A blank one becomes that of its seat. */
    static List<String> name(List<String> names, int seats) {
        int[] seat = in(seats).toArray();
        return IntStream.range(0, seat.length)
                .mapToObj(i -> names.get(i).isBlank() ? "Pilot " + (seat[i] + 1) : names.get(i))
                .toList();
    }

    /** What to call the peer that flies these seats. */
    static String describe(List<String> names, int seats) {
        return seats == 0 ? "A spectator" : String.join(" and ", name(names, seats));
    }

    /** The seats as a lobby shows them. */
    static Stream<Seat> list(List<String> names, int seats, boolean ready) {
        int[] indices = in(seats).toArray();
        List<String> named = name(names, seats);
        return IntStream.range(0, indices.length).mapToObj(i -> new Seat(indices[i], named.get(i), ready));
    }

    private static int setOf(IntStream distinctSeats) {
        return distinctSeats.map(seat -> 1 << seat).sum();
    }
}
