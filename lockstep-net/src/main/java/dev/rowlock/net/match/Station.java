package dev.rowlock.net.match;

import dev.rowlock.net.link.AwakeClock;
import dev.rowlock.net.link.Link;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.helper.Helper;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** This peer, whichever role it has now: all that passes from a joiner to a host and back. */
final class Station<W> {
    /** Enough for a greeting. A link's backlog grows once it is known to carry a match. */
    private static final int GREETING_BACKLOG_BYTES = 16 * 1024;

    final Game<W> game;

    final Transport transport;
    final Journal journal;
    final AwakeClock clock = new AwakeClock();
    final List<String> names;
    final List<HostScript> scripts;
    final boolean autopilot;
    final boolean waitsForever;

    /** 0 until this peer founds a match or is welcomed to one. */
    long matchId;

    boolean ready = true;
    List<Seat> lobbySeats = List.of();
    NetworkStatistics earlierStatistics = NetworkStatistics.NONE;

    private final Helper helper;
    private List<Member> members = List.of();
    private @Nullable Run<W> run;
    private @Nullable Simulation<W> standIn;

    Station(Game<W> game, Transport transport, MatchConfig config) {
        this.game = game;

        this.transport = transport;
        journal = new Journal(config);
        names = config.localPilots;
        scripts = List.copyOf(config.scripts);
        autopilot = config.autopilot;
        waitsForever = config.waitsForever;
        helper = config.helper;
    }

    Simulation<W> newSimulation(Setup setup) {
        return new Simulation<>(game, setup, helper);
    }

    /** Null until a joiner has been welcomed. */
    @Nullable
    Run<W> run() {
        return run;
    }

    void setRun(Run<W> first) {
        run = first;
        standIn = null;
    }

    /** Gives a joiner something to draw until it has a run. */
    void setStandIn(Simulation<W> simulation) {
        standIn = simulation;
    }

    Simulation<W> simulationOrStandIn() {
        return run == null ? Objects.requireNonNull(standIn) : run.simulation;
    }

    /** The host first. */
    List<Member> members() {
        return members;
    }

    void setMembers(List<Member> latest, boolean hosting) {
        members = List.copyOf(latest);
        transport.setRoster(members.stream().map(Member::identity).collect(Collectors.toUnmodifiableSet()), hosting);
    }

    boolean isAnonymous() {
        return transport.identity() == Transport.ANONYMOUS;
    }

    Link openLink(int connection) {
        var link = new Link(transport, connection, clock, GREETING_BACKLOG_BYTES);
        link.setEager(true);
        return link;
    }

    Line line(int followers) {
        return run == null ? Line.NONE : new Line(matchId, run.epoch(), run.sequence(), followers);
    }

    Hello hello(int followers) {
        return new Hello(
                game.id(),
                game.rulesVersion(),
                RulesIdentity.BEHAVIOUR_VERSION,
                (run == null ? game.content() : run.simulation.setup().content()).hash(),
                Build.of(game),
                names,
                run == null ? 0 : run.seats,
                line(followers));
    }
}
