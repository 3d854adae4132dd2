package dev.rowlock.cli.play;

import dev.rowlock.cli.characters.Characters;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.session.LiveMatch.Reach;
import dev.rowlock.cli.session.News;
import dev.rowlock.net.match.Build;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.Transport;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.identity.IdentityProvider;
import dev.rowlock.net.transport.identity.KeyPairIdentity;
import dev.rowlock.net.transport.online.Room;
import dev.rowlock.net.transport.online.RoomConfig;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.helper.HelperThread;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes this machine's live matches of one game, in the same way for a command and for a menu. */
final class Peers {
    /** One serves every match of the process, and sleeps between them. */
    private static final Helper HELPER = new HelperThread();

    final Game<?> game;
    final Content content;
    final News news = new News();
    final PeerOptions options;
    final DataFolder dataFolder;
    private final UnaryOperator<Transport> impairment;
    private final Output output;
    private boolean predicts = true;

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
        options.requireCharacter(game, dataFolder);
    }

    void setPrediction(boolean on) {
        predicts = on;
    }

    Plan solo(List<String> names, Setup setup, HostOptions hosting) {
        return plan(
                names,
                setup,
                hosting.configFor(game, names.size()),
                Peer.NEVER,
                (config, isShown) ->
                        new Opened(Match.solo(game, setup, config), () -> new Reach(List.of(), names.size())));
    }

    /** With no names, the host is dedicated. */
    Plan host(List<String> names, Setup setup, HostOptions hosting, int seats) {
        return host(names, setup, hosting, seats, hosting.configFor(game, seats));
    }

    Plan resume(List<String> names, SavedMatch saved, HostOptions hosting, int seats) {
        return host(names, saved.setup(), hosting, seats, hosting.configFor(game, seats, saved));
    }

    private Plan host(List<String> names, Setup setup, HostOptions hosting, int seats, MatchConfig terms) {
        Invite code = hosting.room.invite().orElseGet(Invite::random);
        RoomConfig roomConfig = roomConfig(hosting.room, names);
        return plan(names, setup, terms, Peer.NEVER, (config, isShown) -> {
            Room room = hosting.room.open(code, roomConfig, this::tell);
            if (!isShown) {
                room.awaitRelay();
            }
            Match<?> match = Match.host(game, setup, impairment.apply(room), config);
            List<String> addresses = addressesOf(room, match);
            output.notice("Invite: " + room.invite().text());
            output.notice("Hosting " + game.id() + " at " + String.join(" and ", addresses) + " with " + names.size()
                    + " of " + seats + " seats taken.");
            return opened(match, room, seats);
        });
    }

    /** With no names, the joiner only watches. */
    Plan join(List<String> names, Invite invite, RoomOptions meeting, int leavingTick) {
        RoomConfig roomConfig = roomConfig(meeting, names);
        return plan(names, defaultSetup(), new MatchConfig(), leavingTick, (config, isShown) -> {
            Room room = Room.enter(invite, roomConfig);
            Match<?> match = Match.join(game, impairment.apply(room), room.hostAddress(), config);
            return opened(match, room, game.maxPilots());
        });
    }

    /** What the local network's list compares, to grey out the matches that would refuse this peer. */
    String build() {
        return game.id() + ", rules " + game.rulesVersion() + ", Rowlock "
                + Build.of(game).libraryVersion();
    }

    Setup defaultSetup() {
        return Setup.of(game, 0).withContent(content);
    }

    private static Opened opened(Match<?> match, Room room, int seats) {
        return new Opened(match, () -> {
            List<String> invites = addressesOf(room, match).stream()
                    .map(address -> room.invite().at(address).text())
                    .toList();
            return new Reach(invites, seats);
        });
    }

    /** Where a newcomer finds the match. Without a relay, that changes with its host. */
    private static List<String> addressesOf(Room room, Match<?> match) {
        return room.isRelayed()
                ? room.invite().address().stream().toList()
                : match.hostAddress().map(List::of).orElseGet(room::addresses);
    }

    private RoomConfig roomConfig(RoomOptions meeting, List<String> names) {
        return meeting.config(this::identity).announceAs(options.firstOf(names), build());
    }

    private IdentityProvider identity() {
        try {
            return KeyPairIdentity.lockFirstFree(dataFolder.root().resolve(RoomConfig.KEY_FOLDER));
        } catch (TransportException e) {
            tell("You play as a guest, who cannot get their pilot back after a restart: " + e.getMessage());
            return KeyPairIdentity.temporary();
        }
    }

    private Plan plan(List<String> names, Setup setup, MatchConfig config, int leavingTick, MatchOpener opener) {
        options.configure(config, names, game, setup)
                .helper(HELPER)
                .notices(this::tell)
                .observer(news);
        options.inject.addTo(config, game, setup, this::tell);
        return new Plan(names.size(), isShown -> {
            news.tell("");
            var characters = new Characters(dataFolder.root(), game.id(), options.cast(names, isShown), this::tell);
            config.observer(characters)
                    .observer(options.herald(isShown || names.isEmpty(), output))
                    .prediction(isShown && predicts)
                    .waitForHostForever(isShown);
            Recording recording = options.recording(game, dataFolder, this::tell);
            try {
                Opened opened = opener.open(recording.observe(config), isShown);
                var steward = new Steward(opened.match(), opened.reach(), isShown, output::notice);
                return new Peer(opened.match(), recording, characters, leavingTick, steward);
            } catch (RuntimeException e) {
                recording.close();
                throw e;
            }
        });
    }

    private void tell(String sentence) {
        output.notice(sentence);
        news.tell(sentence);
    }

    /** A match whose options have been checked, and which has opened no file or port yet. Open it once. */
    record Plan(int localPilots, Opener opener) {
        Peer open(boolean isShown) throws ReplayException {
            return opener.open(isShown);
        }
    }

    @FunctionalInterface
    private interface Opener {
        Peer open(boolean isShown) throws ReplayException;
    }

    @FunctionalInterface
    private interface MatchOpener {
        Opened open(MatchConfig config, boolean isShown);
    }

    private record Opened(Match<?> match, Supplier<Reach> reach) {}
}
