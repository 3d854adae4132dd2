package dev.rowlock.jme.fake;

import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.frontend.Activity;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.NearbyMatch;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.SavedReplay;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An application that remembers what its menus asked for. */
public final class FakeApplication implements Application {
    public static final Action DASH = new Action("dash", "Dash", Key.SPACE, Key.PAD_SOUTH);
    public static final List<Action> ACTIONS = List.of(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT, DASH);

    public List<LobbyOption> options = List.of();
    public Map<String, String> chosen;
    public Activity opening;
    public FakeSession session;
    public Playback playback;
    public String joined;
    public Path resumed;
    public boolean predicts;
    public boolean isStopping;

    private final Path dataFolder;

    public FakeApplication(Path dataFolder) {
        this.dataFolder = dataFolder;
    }

    @Override
    public String title() {
        return "Swarm";
    }

    @Override
    public Path dataFolder() {
        return dataFolder;
    }

    @Override
    public List<Action> actions() {
        return ACTIONS;
    }

    @Override
    public List<LobbyOption> options() {
        return options;
    }

    @Override
    public int maxPilots() {
        return 8;
    }

    @Override
    public Optional<Activity> opening() {
        return Optional.ofNullable(opening);
    }

    @Override
    public Session play(List<String> names, Map<String, String> choices) {
        chosen = choices;
        session = new FakeSession(names.size(), 10);
        return session;
    }

    @Override
    public Session host(List<String> names, Map<String, String> choices) {
        session = new FakeSession(names.size(), 10);
        session.stage = Session.Stage.LOBBY;
        session.invites = List.of("ABCDE-FGHJK@127.0.0.1:7695");
        return session;
    }

    @Override
    public Session join(List<String> names, String invite) throws RefusedException {
        joined = invite;
        throw new RefusedException("Nobody is there.");
    }

    @Override
    public Session spectate(String invite) {
        session = new FakeSession(1, 10);
        session.isSpectator = true;
        return session;
    }

    @Override
    public Session resume(List<String> names, Path replay) {
        resumed = replay;
        return host(names, Map.of());
    }

    @Override
    public void usePrediction(boolean on) {
        predicts = on;
    }

    @Override
    public void useRelay(String address) {}

    @Override
    public List<NearbyMatch> nearby() {
        return List.of(
                new NearbyMatch("Ada", "ABCDE", "fake 1", true), new NearbyMatch("Bo", "FGHJK", "fake 2", false));
    }

    @Override
    public List<SavedReplay> replays() {
        return List.of(new SavedReplay(Path.of("today"), "Today", "Pilot 1"));
    }

    @Override
    public Playback watch(Path replay) {
        playback = new FakePlayback();
        return playback;
    }

    @Override
    public boolean isStopping() {
        return isStopping;
    }
}
