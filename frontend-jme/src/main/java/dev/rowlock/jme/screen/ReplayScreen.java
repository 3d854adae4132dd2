package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.hud.Banner;
import dev.rowlock.jme.hud.FigurePanel;
import dev.rowlock.jme.hud.Hud;
import dev.rowlock.jme.input.Command;
import dev.rowlock.jme.menu.Button;
import dev.rowlock.jme.menu.Page;
import dev.rowlock.jme.menu.Sheet;
import dev.rowlock.jme.world.Lens;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The replay viewer: the match as a pilot saw it, over a bar of controls. */
final class ReplayScreen implements Screen {
    private static final float BAR_HEIGHT = 126;

    private final Shell shell;
    private final Playback playback;
    private final Profiler profiler;
    private final FigurePanel inspector = new FigurePanel("INSPECTOR");
    private boolean showsPaused;
    private int shownMarks;
    private List<String> shownPilots = List.of();

    ReplayScreen(Shell shell, Playback playback) {
        this.shell = shell;
        this.playback = playback;
        profiler = new Profiler(playback);
        toggleBar();
    }

    @Override
    public void advance(long nowNanos, float elapsedSeconds) {
        playback.advance(nowNanos);
    }

    @Override
    public @Nullable Scene scene() {
        return playback.scene();
    }

    @Override
    public void paint(Canvas canvas, Hud hud) {
        Scene scene = playback.scene();
        if (scene != null) {
            hud.point(-1, -1);
            hud.draw(scene, shell.lenses(), List.of(), shell.menu.isOpen() ? BAR_HEIGHT : 0);
        }
        Banner.draw(canvas, playback.banner());
        float bottom = canvas.height() - BAR_HEIGHT - 18;
        inspector.draw(canvas, Canvas.LEFT, 138, bottom);
        profiler.paint(canvas, 138, bottom);
    }

    @Override
    public void renew() {
        profiler.renew();
        inspector.show(playback.inspection());
        if (playback.isPaused() != showsPaused
                || playback.marks().size() != shownMarks
                || !playback.pilots().equals(shownPilots)) {
            shell.menu.refresh();
        }
    }

    @Override
    public boolean pressed(Key key) {
        switch (key) {
            case SPACE, PAD_NORTH -> togglePause();
            case COMMA, PAD_LEFT_BUMPER -> playback.step(-1);
            case PERIOD, PAD_RIGHT_BUMPER -> playback.step(1);
            case MINUS, PAD_LEFT_TRIGGER -> multiplySpeed(0.5f);
            case EQUALS, PAD_RIGHT_TRIGGER -> multiplySpeed(2);
            case H -> toggleBar();
            case TAB -> followNext();
            case PAD_WEST -> inspect(0.5f, 0.5f);
            default -> {
                return false;
            }
        }
        shell.menu.refresh();
        return true;
    }

    @Override
    public boolean command(Command command) {
        if (command == Command.PROFILER_PANEL) {
            profiler.toggle();
        } else if (!shell.menu.isOpen()) {
            toggleBar();
        } else {
            return false;
        }
        return true;
    }

    @Override
    public void clicked() {
        inspect(shell.devices().pointerX(), shell.devices().pointerY());
    }

    @Override
    public String status() {
        return playback.isPaused() ? "Replay, paused" : "Replay";
    }

    @Override
    public void close() {
        playback.close();
    }

    private void fillBar(Sheet sheet) {
        showsPaused = playback.isPaused();
        shownMarks = playback.marks().size();
        shownPilots = playback.pilots();
        String followed = playback.followed() < shownPilots.size() ? shownPilots.get(playback.followed()) : "";
        sheet.onBack(shell::finish);
        sheet.row(new Timeline(playback, playback.marks()));
        sheet.row(
                new Button("−1 tick", () -> playback.step(-1)),
                new Button(showsPaused ? "Play" : "Pause", this::togglePause).wide(1.2f),
                new Button("+1 tick", () -> playback.step(1)),
                new Button("Slower", () -> multiplySpeed(0.5f)),
                new Button(String.valueOf(playback.speed()).replace(".0", "") + "×", () -> playback.setSpeed(1))
                        .wide(0.8f),
                new Button("Faster", () -> multiplySpeed(2)),
                new Button("Follow: " + followed, this::followNext).wide(2),
                new Button("Profiler", profiler::toggle),
                new Button("Close", shell::finish));
    }

    private void toggleBar() {
        if (shell.menu.isOpen()) {
            shell.menu.close();
        } else {
            shell.menu.open(new Page("Replay", Page.Shape.BAR, this::fillBar));
        }
    }

    private void togglePause() {
        playback.setPaused(!playback.isPaused());
    }

    private void multiplySpeed(float factor) {
        playback.setSpeed(playback.speed() * factor);
    }

    private void followNext() {
        if (!playback.pilots().isEmpty()) {
            playback.follow((playback.followed() + 1) % playback.pilots().size());
        }
    }

    private void inspect(float screenX, float screenY) {
        Lens lens = shell.lenses().get(0);
        playback.select(lens.worldX(screenX, screenY), lens.worldY(screenY));
        inspector.show(playback.inspection());
    }
}
