package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.session.LiveSession;
import dev.rowlock.cli.session.ReplayShelf;
import dev.rowlock.cli.session.Viewer;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.transport.Invite;
import dev.rowlock.net.transport.TransportException;
import dev.rowlock.net.transport.lan.LanBrowser;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.frontend.Activity;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.NearbyMatch;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.SavedReplay;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.steering.Action;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What the menus of any frontend do, for any one game. */
final class GameApplication implements Application, AutoCloseable {
    private final Peers peers;
    private final HostOptions hosting;
    private final StopSignal stop;
    private final Neighbourhood neighbourhood;
    private @Nullable Attempt<? extends Activity> opening;
    private BooleanSupplier isDone = () -> false;
    private boolean hasOpened;
    private @Nullable Failure openingFailure;
    private @Nullable Activity activity;
    private @Nullable Peer peer;
    private @Nullable Peer lastPlayed;
    private int matchesSetUp;

    GameApplication(Peers peers, HostOptions hosting, StopSignal stop) {
        this.peers = peers;
        this.hosting = hosting;
        this.stop = stop;
        neighbourhood = new Neighbourhood(hosting.room.listen.bind());
    }

    /** Has the frontend show this in place of its menus. */
    void openWith(Attempt<? extends Activity> attempt) {
        opening = attempt;
    }

    /** Has the frontend return as soon as this holds. */
    void stopWhen(BooleanSupplier condition) {
        isDone = condition;
    }

    /** Whether a frontend has got as far as drawing. */
    boolean hasOpened() {
        return hasOpened;
    }

    /** Fails as the command would have without a frontend, if what it asked for could not be opened. */
    void requireOpening() {
        if (openingFailure != null) {
            throw openingFailure;
        }
    }

    /** Once closed: the match that the command asked for, or else the last from the menus that got under way. */
    Optional<MatchResult> result() {
        return Optional.ofNullable(opening == null ? lastPlayed : peer).map(Peer::result);
    }

    @Override
    public String title() {
        String id = peers.game.id();
        return PlainText.of(id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1));
    }

    @Override
    public Path dataFolder() {
        return peers.dataFolder.root();
    }

    @Override
    public List<Action> actions() {
        return peers.game.actions();
    }

    @Override
    public List<LobbyOption> options() {
        return peers.game.options();
    }

    @Override
    public int maxPilots() {
        return peers.game.maxPilots();
    }

    @Override
    public Optional<Activity> opening() throws RefusedException {
        hasOpened = true;
        try {
            return opening == null ? Optional.empty() : Optional.of(begin(opening));
        } catch (RefusedException e) {
            openingFailure = (Failure) e.getCause();
            throw e;
        }
    }

    @Override
    public Session play(List<String> names, Map<String, String> choices) throws RefusedException {
        return begin(() -> sessionOf(peers.solo(names, setupFor(choices), hosting)));
    }

    @Override
    public Session host(List<String> names, Map<String, String> choices) throws RefusedException {
        return begin(() -> sessionOf(peers.host(names, setupFor(choices), hosting, maxPilots())));
    }

    @Override
    public Session join(List<String> names, String invite) throws RefusedException {
        return begin(() -> sessionOf(peers.join(names, locate(Invite.parse(invite)), hosting.room, Peer.NEVER)));
    }

    @Override
    public Session spectate(String invite) throws RefusedException {
        return join(List.of(), invite);
    }

    @Override
    public Session resume(List<String> names, Path replay) throws RefusedException {
        return begin(() -> sessionOf(peers.resume(names, SavedMatch.read(replay, peers.game), hosting, maxPilots())));
    }

    @Override
    public void usePrediction(boolean on) {
        peers.setPrediction(on);
    }

    @Override
    public void useRelay(String address) {
        hosting.room.setSavedRelay(address);
    }

    @Override
    public List<NearbyMatch> nearby() {
        return neighbourhood.matches().stream()
                .map(match -> new NearbyMatch(
                        PlainText.of(match.name()),
                        match.room(),
                        PlainText.of(match.build()),
                        match.build().equals(peers.build())))
                .toList();
    }

    @Override
    public List<SavedReplay> replays() throws RefusedException {
        return ReplayShelf.list(peers.dataFolder.replays(), peers.game.id());
    }

    @Override
    public Playback watch(Path replay) throws RefusedException {
        return begin(() -> Viewer.open(replay, peers.game));
    }

    /** A match in progress is first left properly, so that the others hear of it. */
    @Override
    public boolean isStopping() {
        if (stop.isRaised() && activity instanceof Session session) {
            session.leave();
            return session.stage() == Session.Stage.OVER;
        }
        return stop.isRaised() || isDone.getAsBoolean();
    }

    /** Closes the activity that a frontend may have left open as it failed. */
    @Override
    public void close() {
        neighbourhood.close();
        endActivity();
    }

    private void endActivity() {
        if (activity != null) {
            activity.close();
        }
        if (peer != null && peer.result().wasPlayed()) {
            lastPlayed = peer;
        }
    }

    Session sessionOf(Peers.Plan plan) throws ReplayException {
        peer = plan.open(true);
        var session = new LiveSession(peer, peers.news, actions(), plan.localPilots());
        session.setAutoplay(peers.options.isBot());
        return session;
    }

    private Invite locate(Invite invite) {
        return invite.at(invite.address()
                .or(() -> neighbourhood.addressOf(invite))
                .or(hosting.room::relay)
                .orElseThrow(() -> new TransportException(LanBrowser.NOT_FOUND)));
    }

    // Each match from the menus has the next seed, so that no two are alike and --seed still decides them all.
    private Setup setupFor(Map<String, String> choices) {
        Setup setup = hosting.setup.setupFor(peers.game, peers.content);
        for (Map.Entry<String, String> choice : choices.entrySet()) {
            setup = setup.withOption(choice.getKey(), choice.getValue());
        }
        return new Setup(setup.seed() + matchesSetUp++, setup.options(), setup.content());
    }

    private <T extends Activity> T begin(Attempt<T> attempt) throws RefusedException {
        endActivity();
        try {
            T begun = attempt.begin();
            neighbourhood.close();
            activity = begun;
            return begun;
        } catch (ReplayException | RuntimeException e) {
            Failure failure = Failure.explaining(e);
            throw new RefusedException(failure.sentence(), failure);
        }
    }

    /** Begins an activity, or throws what a command would. */
    @FunctionalInterface
    interface Attempt<T extends Activity> {
        T begin() throws ReplayException;
    }
}
