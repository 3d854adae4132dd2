package dev.rowlock.cli.session;

import static dev.rowlock.cli.session.BotRun.GAME;

import dev.rowlock.cli.session.LiveMatch.Reach;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.RowObserver;
import dev.rowlock.net.transport.simulated.SimulatedNode;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.state.Cell;
import dev.rowlock.sim.state.ColumnName;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One player's session of the default game, alone or on a simulated network. */
public final class SimulatedSeat implements LiveMatch {
    public final LiveSession session;
    private final Match<?> match;
    private final Reach reach;

    private SimulatedSeat(int pilots, String name, List<String> addresses, Function<MatchConfig, Match<?>> open) {
        var news = new News();
        match = open.apply(new MatchConfig()
                .localPilots(name)
                .startWith(3)
                .notices(news::tell)
                .observer(news));
        reach = new Reach(addresses, 3);
        session = new LiveSession(this, news, GAME.actions(), pilots);
    }

    public static SimulatedSeat solo() {
        return new SimulatedSeat(1, "Ann", List.of(), config -> Match.solo(GAME, Setup.of(GAME, 5), config));
    }

    static SimulatedSeat host(SimulatedNode node) {
        return new SimulatedSeat(
                        1,
                        "Ann",
                        List.of(node.address()),
                        config -> Match.host(GAME, Setup.of(GAME, 5), node.transport(), config))
                .runningOn(node);
    }

    static SimulatedSeat joiner(SimulatedNode node, String host, RowObserver... observers) {
        return new SimulatedSeat(1, "Bo", List.of(), config -> {
                    List.of(observers).forEach(config::observer);
                    return Match.join(GAME, node.transport(), host, config);
                })
                .runningOn(node);
    }

    static SimulatedSeat spectator(SimulatedNode node, String host) {
        return new SimulatedSeat(
                        0, "", List.of(), config -> Match.join(GAME, node.transport(), host, config.noLocalPilots()))
                .runningOn(node);
    }

    /** The first pilot's value in a column of the game's pilots. */
    public Cell pilot(String column) {
        return match.simulation().state().cell(new ColumnName("pilots", column), 0);
    }

    public double number(String column) {
        return Double.parseDouble(pilot(column).value());
    }

    public int tick() {
        return match.simulation().tick();
    }

    String banner() {
        return session.banner().toString();
    }

    @Override
    public Match<?> match() {
        return match;
    }

    @Override
    public void poll(long nowNanos) {
        match.poll(nowNanos);
    }

    @Override
    public Reach reach() {
        return reach;
    }

    @Override
    public Optional<Path> replay() {
        return Optional.empty();
    }

    @Override
    public void close() {
        match.close();
    }

    private SimulatedSeat runningOn(SimulatedNode node) {
        node.onFrame(session::advance);
        return this;
    }
}
