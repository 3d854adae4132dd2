package dev.rowlock.cli.session;

import dev.rowlock.net.match.LocalPilot;
import dev.rowlock.net.match.Match;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.Tunable;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.profile.Shelf;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands between a frontend and a live match: devices go in as intents, and a scene comes out. */
public final class LiveSession implements Session {
    private final LiveMatch live;
    private final Match<?> match;
    private final News news;
    private final Banners banners;
    private final List<Player> players;
    private final boolean isSolo;
    private final FrameClock clock = new FrameClock();
    private final boolean isSpectator;
    private @Nullable Picture picture;
    private @Nullable Spectator spectator;
    private @Nullable Profiler profiler;
    private Stage stage;
    private String banner = "";
    private boolean autoplay;

    /**
     * Takes over a match.
     *
     * @param news already one of the match's observers
     * @param localPilots as many as the match has; with none, this machine watches
     */
    public LiveSession(LiveMatch live, News news, List<Action> actions, int localPilots) {
        this.live = live;
        this.news = news;
        match = live.match();
        banners = new Banners(match, news);
        players = Stream.generate(() -> new Player(new Controller(actions)))
                .limit(Math.max(localPilots, 1))
                .toList();
        isSpectator = localPilots == 0;
        isSolo = match.isHost() && live.reach().invites().isEmpty();
        stage = isSolo ? Stage.PLAYING : match.isHost() ? Stage.LOBBY : Stage.CONNECTING;
    }

    @Override
    public void advance(long nowNanos) {
        if (stage == Stage.OVER) {
            return;
        }
        prepareToShow();
        steer(nowNanos);
        live.poll(nowNanos);
        followPhase();
        present(clock.secondsUntil(nowNanos));
        banner = banners.at(nowNanos, picture == null ? null : picture.director.presenter());
    }

    @Override
    public @Nullable Scene scene() {
        return picture == null ? null : picture.director.scene();
    }

    @Override
    public CharSequence banner() {
        return banner;
    }

    @Override
    public List<SystemTime> profile() {
        return profiler == null ? List.of() : profiler.times();
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public int localPlayers() {
        return players.size();
    }

    @Override
    public Controller controller(int player) {
        return players.get(player).controller;
    }

    @Override
    public boolean isSpectator() {
        return isSpectator;
    }

    @Override
    public void followNext() {
        if (spectator != null) {
            spectator.followNext();
        }
    }

    @Override
    public List<String> invites() {
        return live.reach().invites();
    }

    @Override
    public Lobby lobby() {
        List<String> pilots = match.seats().stream()
                .map(seat -> seat.ready() ? seat.name() : seat.name() + " (loading)")
                .toList();
        return new Lobby(pilots, live.reach().seats());
    }

    @Override
    public boolean isHost() {
        return match.isHost();
    }

    @Override
    public void start() {
        match.start();
    }

    @Override
    public void pause() {
        match.pause();
    }

    @Override
    public void resume() {
        match.resume();
    }

    @Override
    public boolean isPaused() {
        return match.hasSimulation() && match.simulation().isPaused();
    }

    @Override
    public List<Switch> switches() {
        if (!match.isHost() || !match.hasSimulation()) {
            return List.of();
        }
        return match.simulation().tunables().all().stream()
                .filter(tunable -> tunable.kind() == Tunable.Kind.SWITCH)
                .map(tunable -> new Switch(tunable.name(), tunable.isOn()))
                .toList();
    }

    @Override
    public void setSwitch(String name, boolean on) {
        match.tune(name, on ? 1 : 0);
    }

    @Override
    public void setAutoplay(boolean on) {
        autoplay = on;
        dropAutoplayWithoutBot();
    }

    @Override
    public boolean isAutoplay() {
        return autoplay;
    }

    @Override
    public List<Figure> network() {
        return isSolo ? List.of() : Figures.network(match);
    }

    @Override
    public boolean canContinueAlone() {
        return banners.offersToContinueAlone();
    }

    @Override
    public void continueAlone() {
        match.continueAlone();
    }

    @Override
    public void leave() {
        match.quit();
    }

    @Override
    public Outcome outcome() {
        String sentence = match.ending().orElseThrow().message();
        return picture == null || match.simulation().tick() == 0
                ? new Outcome(sentence, new Results("No match was played", List.of(), List.of()), List.of())
                : new Outcome(sentence, picture.results(), Figures.outcome(live));
    }

    @Override
    public void close() {
        stage = Stage.OVER;
        live.close();
    }

    private void prepareToShow() {
        if (picture == null && match.hasSimulation()) {
            picture = new Picture(match);
            if (isSpectator) {
                spectator = new Spectator(match.simulation(), picture, news);
            } else {
                picture.director.follow(
                        match.localPilots().stream().mapToInt(LocalPilot::seat).toArray());
            }
            profiler = Profiler.watching(match.simulation());
            dropAutoplayWithoutBot();
        }
    }

    private void steer(long nowNanos) {
        for (int i = 0; i < players.size(); i++) {
            if (picture != null && stage == Stage.PLAYING && !isSpectator) {
                LocalPilot pilot = match.localPilots().get(i);
                Presenter presenter = picture.director.presenter();
                Shelf shelf = live.shelf(i);
                if (shelf != null) {
                    presenter.offer(pilot.seat(), shelf);
                }
                players.get(i).fly(pilot, presenter, autoplay, nowNanos);
            }
            players.get(i).controller.endFrame();
        }
    }

    private void followPhase() {
        switch (match.phase()) {
            case LOBBY -> stage = isSolo ? Stage.PLAYING : Stage.LOBBY;
            case PLAYING -> stage = Stage.PLAYING;
            case OVER -> close();
            case CONNECTING, CLOSING -> {}
        }
    }

    private void present(double elapsedSeconds) {
        if (spectator != null && stage == Stage.PLAYING) {
            spectator.keepUp();
        }
        if (picture != null) {
            picture.fill(elapsedSeconds);
        }
    }

    private void dropAutoplayWithoutBot() {
        if (autoplay && match.hasSimulation() && !hasBot(match.simulation())) {
            autoplay = false;
            news.tell("This game has no bot, so it cannot play itself.");
        }
    }

    private static <W> boolean hasBot(Simulation<W> simulation) {
        return simulation.game().bot(simulation.world(), 0, 0).isPresent();
    }
}
