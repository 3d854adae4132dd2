package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import dev.rowlock.sim.frontend.Playback;

/** A replay, above its timeline. */
final class ReplayScreen implements Screen {
    private static final String HINTS =
            "Esc back|Space pause|←→ 5 s|,. step|↑↓ speed|[] marks|Tab pilot|Click inspect|F4 profiler";
    private static final int SKIP_SECONDS = 5;
    private static final int LONG_SKIP_SECONDS = 60;

    private final Playback playback;
    private final Stage stage;
    private final Timeline timeline;
    private final FigureBox inspector;
    private int sceneRows;
    private boolean isDragging;
    private boolean isFinished;

    ReplayScreen(Playback playback, Stage stage) {
        this.playback = playback;
        this.stage = stage;
        timeline = new Timeline(playback);
        inspector = new FigureBox("Inspector", playback::inspection);
    }

    @Override
    public void onKey(KeyStroke key, long nowNanos) {
        switch (key.getKeyType()) {
            case Escape -> isFinished = true;
            case ArrowLeft -> skip(-SKIP_SECONDS);
            case ArrowRight -> skip(SKIP_SECONDS);
            case PageUp -> skip(-LONG_SKIP_SECONDS);
            case PageDown -> skip(LONG_SKIP_SECONDS);
            case Home -> playback.seek(playback.firstTick());
            case End -> playback.seek(playback.lastTick());
            case ArrowUp -> playback.setSpeed(playback.speed() * 2);
            case ArrowDown -> playback.setSpeed(playback.speed() / 2);
            case Tab ->
                playback.follow(
                        (playback.followed() + 1) % Math.max(playback.pilots().size(), 1));
            case F4 -> stage.profiler.toggle();
            case MouseEvent -> onMouse((MouseAction) key);
            case Character -> onCharacter(key.getCharacter());
            default -> {}
        }
    }

    @Override
    public void advance(long nowNanos) {
        playback.advance(nowNanos);
        timeline.advance(nowNanos);
        inspector.advance(nowNanos);
        stage.profiler.advance(nowNanos);
    }

    @Override
    public void paint(Grid grid) {
        sceneRows = grid.rows - 1 - Timeline.ROWS;
        stage.paintScene(grid, sceneRows);
        stage.profiler.paint(grid, inspector.paint(grid, grid.columns, sceneRows), sceneRows);
        stage.paintBanner(grid, sceneRows);
        timeline.paint(grid, sceneRows);
        StatusLine.paint(grid, grid.rows - 1, HINTS);
    }

    @Override
    public boolean isFinished() {
        return isFinished;
    }

    private void onCharacter(char typed) {
        switch (typed) {
            case ' ' -> playback.setPaused(!playback.isPaused());
            case ',' -> playback.step(-1);
            case '.' -> playback.step(1);
            case '[' -> timeline.seekPreviousMark();
            case ']' -> timeline.seekNextMark();
            case 'q' -> isFinished = true;
            default -> {}
        }
    }

    private void onMouse(MouseAction mouse) {
        TerminalPosition cell = mouse.getPosition();
        if (mouse.isMouseDown()) {
            isDragging = cell.getRow() >= sceneRows;
        }
        if (isDragging && (mouse.isMouseDown() || mouse.isMouseDrag())) {
            timeline.seekColumn(cell.getColumn());
        } else if (mouse.isMouseDown()) {
            playback.select(stage.lens.x(cell.getColumn()), stage.lens.y(cell.getRow()));
            inspector.show(true);
        }
    }

    private void skip(int seconds) {
        playback.seek(playback.tick() + seconds * playback.tickRate());
    }
}
