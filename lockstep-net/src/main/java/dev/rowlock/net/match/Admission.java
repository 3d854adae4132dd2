package dev.rowlock.net.match;

import dev.rowlock.sim.Roster;
import dev.rowlock.sim.RulesIdentity;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Decides who may join a match, and words each refusal as a clause that reads well on both sides. */
final class Admission {
    private static final int MAX_SPECTATORS = 24;
    private static final String SAME_VERSION = "; both need the same version of the game";

    private final Run<?> run;
    private final Set<Long> banned = new HashSet<>();

    Admission(Run<?> run) {
        this.run = run;
    }

    static Optional<String> checkProtocol(int protocol) {
        return protocol == Messages.PROTOCOL
                ? Optional.empty()
                : Optional.of(differ("speaks protocol", Messages.PROTOCOL, protocol) + SAME_VERSION);
    }

    void ban(long identity) {
        banned.add(identity);
    }

    Optional<String> checkHello(Hello hello, long identity) {
        RulesIdentity rules = run.simulation.identity();

        if (banned.contains(identity)) {
            return Optional.of("the host removed this player from the match");
        }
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
        return Optional.empty();
    }

    /** The seats that a joiner would get, which may be fewer than it wants. */
    int seatsFor(Hello hello, long identity, int taken) {
        Roster roster = run.simulation.roster();
        int maxPilots = run.terms.maxPilots();
        if (hello.seats() != 0) {
            return Seats.areKept(roster, maxPilots, taken, identity, hello.seats()) ? hello.seats() : 0;
        }
        return Seats.choose(roster, maxPilots, taken, identity, hello.names().size());
    }

    Optional<String> checkRoom(Hello hello, int seats, int spectators) {
        int wanted = hello.names().size();
        int room = Integer.bitCount(seats);
        if (wanted == 0 && spectators >= MAX_SPECTATORS) {
            return Optional.of("the match already has " + MAX_SPECTATORS + " spectators");
        }
        if (room == wanted) {
            return Optional.empty();
        }
        if (hello.seats() != 0) {
            return Optional.of("its seat has gone to another player");
        }
        int all = run.terms.maxPilots();
        return Optional.of(
                room == 0
                        ? "the match is full, with " + all + " of " + all + " seats taken"
                        : "the match is too full for " + wanted + " more pilots, with room for " + room);
    }

    /** The schema can depend on the options and the content, so it is checked only once the joiner has built tick 0. */
    Optional<String> checkTickZero(Readiness readiness) {
        if (readiness.schemaHash() != run.simulation.identity().schemaHash()) {
            return Optional.of("the host and the joiner declare different state, controls or commands" + SAME_VERSION);
        }
        if (readiness.seededChecksum() != run.seededChecksum) {
            return Optional.of("the same seed gave the host and the joiner different starting states, "
                    + "so their builds differ or the game's set-up is not deterministic");
        }
        return Optional.empty();
    }

    private static String differ(String verb, Object hosts, Object joiners) {
        return "the host " + verb + " " + hosts + " but the joiner " + verb + " " + joiners;
    }
}
