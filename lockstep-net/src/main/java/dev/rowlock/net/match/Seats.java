package dev.rowlock.net.match;

import dev.rowlock.sim.Roster;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses seats, which are given throughout as a bit for each. */
final class Seats {
    private Seats() {}

    /**
     * Up to so many of the seats not taken: first the player's own, then empty ones, and last those of
     * players who are away.
     */
    static int choose(Roster roster, int maxPilots, int taken, long identity, int wanted) {
        int free = ~taken & ((1 << maxPilots) - 1);
        IntStream own = Run.seatsIn(free).filter(seat -> roster.belongsTo(seat, identity));
        IntStream empty = Run.seatsIn(free).filter(seat -> isEmpty(roster, seat));
        IntStream away = Run.seatsIn(free).filter(roster::isAway);
        return IntStream.concat(own, IntStream.concat(empty, away))
                .distinct()
                .limit(wanted)
                .map(seat -> 1 << seat)
                .sum();
    }

    /** Whether the seats that a player had are still there for them. */
    static boolean areKept(Roster roster, int maxPilots, int taken, long identity, int seats) {
        return (seats & taken) == 0
                && seats >> maxPilots == 0
                && Run.seatsIn(seats).allMatch(seat -> isEmpty(roster, seat) || roster.belongsTo(seat, identity));
    }

    static boolean isEmpty(Roster roster, int seat) {
        return !roster.isPresent(seat) && !roster.isAway(seat);
    }

    /** A name for each seat in order. A blank one becomes that of its seat. */
    static List<String> name(List<String> names, int seats) {
        int[] seat = Run.seatsIn(seats).toArray();
        return IntStream.range(0, seat.length)
                .mapToObj(i -> names.get(i).isBlank() ? "Pilot " + (seat[i] + 1) : names.get(i))
                .toList();
    }

    /** What to call the peer that flies these seats. */
    static String describe(List<String> names, int seats) {
        return seats == 0 ? "A spectator" : String.join(" and ", name(names, seats));
    }
}
