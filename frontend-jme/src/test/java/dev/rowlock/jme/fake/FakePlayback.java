package dev.rowlock.jme.fake;

import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.SystemTime;
import dev.rowlock.sim.scene.Scene;
import java.util.List;

/** A replay of two pilots that stays where it is put. */
final class FakePlayback implements Playback {
    private final FakeSession show = new FakeSession(1, 10);
    private int tick;
    private boolean isPaused;
    private float speed = 1;
    private int followed;
    private List<Figure> inspection = List.of();

    @Override
    public void advance(long nowNanos) {
        show.advance(nowNanos);
    }

    @Override
    public Scene scene() {
        return show.scene();
    }

    @Override
    public CharSequence banner() {
        return "";
    }

    @Override
    public List<SystemTime> profile() {
        return List.of();
    }

    @Override
    public int tick() {
        return tick;
    }

    @Override
    public int firstTick() {
        return 0;
    }

    @Override
    public int lastTick() {
        return 6000;
    }

    @Override
    public int tickRate() {
        return 60;
    }

    @Override
    public void seek(int wanted) {
        tick = Math.max(0, Math.min(lastTick(), wanted));
    }

    @Override
    public boolean isPaused() {
        return isPaused;
    }

    @Override
    public void setPaused(boolean paused) {
        isPaused = paused;
    }

    @Override
    public float speed() {
        return speed;
    }

    @Override
    public void setSpeed(float wanted) {
        speed = wanted;
    }

    @Override
    public List<Mark> marks() {
        return List.of();
    }

    @Override
    public List<String> pilots() {
        return List.of("Pilot 1", "Pilot 2");
    }

    @Override
    public int followed() {
        return followed;
    }

    @Override
    public void follow(int pilot) {
        followed = pilot;
    }

    @Override
    public void select(float x, float y) {
        inspection = List.of(new Figure("at", Math.round(x) + ", " + Math.round(y)));
    }

    @Override
    public List<Figure> inspection() {
        return inspection;
    }

    @Override
    public void close() {}
}
