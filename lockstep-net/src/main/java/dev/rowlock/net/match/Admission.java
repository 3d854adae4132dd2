package dev.rowlock.net.match;

import dev.rowlock.net.match.Greetings.Hello;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.input.Row;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides who may join a match, and words each refusal as a clause that reads well on both sides. */
final class Admission {
    private static final String SAME_VERSION = "; both need the same version of the game";

    private final Simulation<?> simulation;
    private final int seatCount;
    private final long startingChecksum;

    Admission(Simulation<?> simulation, int seatCount) {
        this.simulation = simulation;
        this.seatCount = seatCount;
        startingChecksum = simulation.checksum();
    }

    /** Gives a blank name that of its seat. */
    static List<String> nameSeats(List<String> names, int seats) {
        int[] seat = Run.seatsIn(seats).toArray();
        return IntStream.range(0, seat.length)
                .mapToObj(i -> names.get(i).isBlank() ? "Pilot " + (seat[i] + 1) : names.get(i))
                .toList();
    }

    /** The lowest seats not taken, as bits. */
    static int freeSeats(int takenSeats, int count) {
        return Run.seatsIn(~takenSeats).limit(count).map(seat -> 1 << seat).sum();
    }

    static Optional<String> checkProtocol(int protocol) {
        return protocol == Greetings.PROTOCOL
                ? Optional.empty()
                : Optional.of(differ("speaks protocol", Greetings.PROTOCOL, protocol) + SAME_VERSION);
    }

    boolean isFull(int takenSeats) {
        return Integer.bitCount(takenSeats) == seatCount;
    }

    Optional<String> checkHello(Hello hello, int takenSeats, boolean started) {
        return checkRules(hello).or(() -> checkSeats(hello.names().size(), takenSeats, started));
    }

    /** The schema can depend on the options, so it is checked only once the joiner has built tick 0. */
    Optional<String> checkTickZero(long schemaHash, long checksum) {
        if (schemaHash != simulation.identity().schemaHash()) {
            return Optional.of("the host and the joiner declare different state, controls or commands" + SAME_VERSION);
        }
        if (checksum != startingChecksum) {
            return Optional.of("the same seed gave the host and the joiner different starting states, "
                    + "so their builds differ or the game's set-up is not deterministic");
        }
        return Optional.empty();
    }

    private Optional<String> checkRules(Hello hello) {
        RulesIdentity rules = simulation.identity();
        long contentHash = simulation.setup().content().hash();
        if (!hello.gameId().equals(rules.gameId())) {
            return Optional.of(differ("plays", rules.gameId(), hello.gameId()));
        }
        if (hello.rulesVersion() != rules.rulesVersion()) {
            return Optional.of(differ("has rules version", rules.rulesVersion(), hello.rulesVersion()) + SAME_VERSION);
        }
        if (hello.behaviourVersion() != rules.behaviourVersion()) {
            return Optional.of(
                    differ("has simulation library behaviour", rules.behaviourVersion(), hello.behaviourVersion())
                            + SAME_VERSION);
        }
        if (hello.contentHash() != contentHash) {
            HexFormat hex = HexFormat.of();
            return Optional.of(differ("has content", hex.toHexDigits(contentHash), hex.toHexDigits(hello.contentHash()))
                    + "; both need the same content files");
        }
        return Optional.empty();
    }

    private Optional<String> checkSeats(int wanted, int takenSeats, boolean started) {
        int free = seatCount - Integer.bitCount(takenSeats);
        if (wanted < 1 || wanted > Row.MAX_PILOTS) {
            return Optional.of("a joiner needs 1 to " + Row.MAX_PILOTS + " pilots, not " + wanted);
        }
        if (free == 0) {
            return Optional.of("the match is full, with " + seatCount + " of " + seatCount + " seats taken");
        }
        if (started) {
            return Optional.of("the match has already started");
        }
        return wanted > free
                ? Optional.of("the match is too full for " + wanted + " more pilots, with room for " + free)
                : Optional.empty();
    }

    private static String differ(String verb, Object hosts, Object joiners) {
        return "the host " + verb + " " + hosts + " but the joiner " + verb + " " + joiners;
    }
}
