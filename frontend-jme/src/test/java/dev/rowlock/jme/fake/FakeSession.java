package dev.rowlock.jme.fake;

import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A match that shows a {@link Swarm} or a {@link Keep}, and does as it is told at once. */
public final class FakeSession implements Session {
    public Stage stage = Stage.PLAYING;
    public List<Figure> network = List.of();
    public String banner = "";
    public List<String> invites = List.of();
    public List<Switch> switches = List.of();
    public boolean isSpectator;
    public int followed;
    public boolean isOrphaned;
    public boolean isClosed;
    public Runnable beforeFrame = () -> {};
    public Runnable onFrame = () -> {};

    private final Events noEvents = new Events(1);
    private final Director director;
    private final List<Controller> controllers;
    private boolean isPaused;
    private boolean isAutoplay;
    private int tick;

    public FakeSession(int players, int bullets) {
        this(players, scene -> new Swarm(scene, bullets));
    }

    private FakeSession(int players, Function<Scene, Presenter> presenter) {
        director = Director.of(presenter.andThen(Optional::of)).orElseThrow();
        director.follow(IntStream.range(0, players).toArray());
        controllers = Stream.generate(() -> new Controller(FakeApplication.ACTIONS))
                .limit(players)
                .toList();
    }

    public static FakeSession inKeep(int players) {
        return new FakeSession(players, Keep::new);
    }

    public Keep keep() {
        return (Keep) director.presenter();
    }

    public Swarm swarm() {
        return (Swarm) director.presenter();
    }

    @Override
    public void advance(long nowNanos) {
        beforeFrame.run();
        director.frame(++tick, 1, 1 / 60.0, noEvents);
        onFrame.run();
        for (int i = 0; i < controllers.size(); i++) {
            controllers.get(i).endFrame();
        }
    }

    @Override
    public Scene scene() {
        return director.scene();
    }

    @Override
    public CharSequence banner() {
        return banner;
    }

    @Override
    public List<SystemTime> profile() {
        return List.of();
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public int localPlayers() {
        return controllers.size();
    }

    @Override
    public Controller controller(int player) {
        return controllers.get(player);
    }

    @Override
    public boolean isSpectator() {
        return isSpectator;
    }

    @Override
    public void followNext() {
        followed++;
    }

    @Override
    public List<String> invites() {
        return invites;
    }

    @Override
    public boolean canContinueAlone() {
        return isOrphaned;
    }

    @Override
    public void continueAlone() {
        isOrphaned = false;
    }

    @Override
    public Lobby lobby() {
        return new Lobby(List.of("Pilot 1"), 8);
    }

    @Override
    public boolean isHost() {
        return true;
    }

    @Override
    public void start() {
        stage = Stage.PLAYING;
    }

    @Override
    public void pause() {
        isPaused = true;
    }

    @Override
    public void resume() {
        isPaused = false;
    }

    @Override
    public boolean isPaused() {
        return isPaused;
    }

    @Override
    public void setAutoplay(boolean on) {
        isAutoplay = on;
    }

    @Override
    public boolean isAutoplay() {
        return isAutoplay;
    }

    @Override
    public List<Figure> network() {
        return network;
    }

    @Override
    public List<Switch> switches() {
        return switches;
    }

    @Override
    public void setSwitch(String name, boolean on) {
        switches = switches.stream()
                .map(old -> old.name().equals(name) ? new Switch(name, on) : old)
                .toList();
    }

    @Override
    public void leave() {
        stage = Stage.OVER;
    }

    @Override
    public Outcome outcome() {
        var score = new Results.Score(0, "Pilot 1", List.of("3"));
        return new Outcome("You left the match.", new Results("Wave 1", List.of("Kills"), List.of(score)), List.of());
    }

    @Override
    public void close() {
        isClosed = true;
    }
}
