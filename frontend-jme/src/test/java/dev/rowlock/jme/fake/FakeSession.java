package dev.rowlock.jme.fake;

import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A match that shows a {@link Swarm}, and does as it is told at once. */
public final class FakeSession implements Session {
    public Stage stage = Stage.PLAYING;
    public List<Figure> network = List.of();
    public String banner = "";
    public List<String> invites = List.of();
    public boolean isSpectator;
    public int followed;
    public boolean isOrphaned;
    public boolean isClosed;
    public Runnable onFrame = () -> {};

    private final Events noEvents = new Events(1);
    private final Director director;
    private final List<Controller> controllers;
    private boolean isPaused;
    private boolean isAutoplay;
    private int tick;

    public FakeSession(int players, int bullets) {
        director = Director.of(scene -> Optional.of(new Swarm(scene, bullets))).orElseThrow();
        director.follow(IntStream.range(0, players).toArray());
        controllers = Stream.generate(() -> new Controller(FakeApplication.ACTIONS))
                .limit(players)
                .toList();
    }

    public Swarm swarm() {
        return (Swarm) director.presenter();
    }

    @Override
    public void advance(long nowNanos) {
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
