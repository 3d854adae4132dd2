package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.session.LiveMatch.Reach;
import dev.rowlock.cli.session.News;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.aeron.AeronTransport;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes this machine's live matches of one game, in the same way for a command and for a menu. */
final class Peers {
    final Game<?> game;
    final Content content;
    final News news = new News();
    final PeerOptions options;
    final DataFolder dataFolder;
    private final UnaryOperator<Transport> impairment;
    private final Output output;

    Peers(
            Game<?> game,
            Content content,
            PeerOptions options,
            NetworkOptions network,
            DataFolder dataFolder,
            Output output) {
        this.game = game;
        this.content = content;
        this.options = options;
        this.dataFolder = dataFolder;
        this.output = output;
        impairment = network.impairment();
    }

    Plan solo(List<String> names, Setup setup, HostOptions hosting) {
        return plan(
                names,
                setup,
                hosting.configFor(game, names.size()),
                Peer.NEVER,
                config -> new Opened(Match.solo(game, setup, config), new Reach(List.of(), names.size())));
    }

    Plan host(List<String> names, Setup setup, HostOptions hosting, int seats) {
        InetSocketAddress bind = hosting.address();
        return plan(names, setup, hosting.configFor(game, seats), Peer.NEVER, config -> {
            AeronTransport listener = AeronTransport.listen(bind);
            Match<?> match = Match.host(game, setup, impairment.apply(listener), config);
            String address = HostAddress.of(listener.address());
            output.notice("Hosting " + game.id() + " at " + address + " with " + names.size() + " of " + seats
                    + " seats taken.");
            return new Opened(match, new Reach(List.of(address), seats));
        });
    }

    Plan join(List<String> names, String address, int leavingTick) {
        return plan(names, defaultSetup(), new MatchConfig(), leavingTick, config -> {
            Transport transport = impairment.apply(AeronTransport.onLoopback());
            Match<?> match = Match.join(game, content, transport, HostAddress.withPort(address), config);
            return new Opened(match, new Reach(List.of(), game.maxPilots()));
        });
    }

    Setup defaultSetup() {
        return Setup.of(game, 0).withContent(content);
    }

    private Plan plan(
            List<String> names, Setup setup, MatchConfig config, int leavingTick, Function<MatchConfig, Opened> open) {
        options.configure(config, names, game, setup).notices(this::tell).observer(news);
        options.inject.addTo(config, game, setup, this::tell);
        return isShown -> {
            news.tell("");
            config.observer(options.herald(isShown, output)).prediction(isShown).waitForHostForever(isShown);
            Recording recording = options.recording(game, dataFolder, this::tell);
            try {
                Opened opened = open.apply(recording.observe(config));
                return new Peer(opened.match(), recording, leavingTick, opened.reach());
            } catch (RuntimeException e) {
                recording.close();
                throw e;
            }
        };
    }

    private void tell(String sentence) {
        output.notice(sentence);
        news.tell(sentence);
    }

    /** A match whose options have been checked, and which has opened no file or port yet. Open it once. */
    @FunctionalInterface
    interface Plan {
        Peer open(boolean isShown) throws ReplayException;
    }

    private record Opened(Match<?> match, Reach reach) {}
}
