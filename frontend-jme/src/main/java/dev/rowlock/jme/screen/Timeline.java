package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.menu.Control;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.Playback.Mark;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;
import java.util.List;

/** A replay from end to end, to click or drag, with its marks and the name of the one just passed. */
final class Timeline extends Control {
    private static final int SKIP_SECONDS = 5;
    private static final int NAMED_SECONDS = 3;
    private static final float LEFT_ROOM = 76;
    private static final float RIGHT_ROOM = 170;

    private final Playback playback;
    private final List<Mark> marks;
    private final StringBuilder text = new StringBuilder(32);

    Timeline(Playback playback, List<Mark> marks) {
        super(ROW + 4);
        this.playback = playback;
        this.marks = marks;
    }

    @Override
    public String label() {
        return "Timeline";
    }

    @Override
    protected void confirm() {
        playback.setPaused(!playback.isPaused());
    }

    @Override
    protected void click(float atX) {
        drag(atX);
    }

    @Override
    protected boolean drag(float toX) {
        playback.seek(playback.firstTick() + Math.round((toX - x - LEFT_ROOM) / track() * ticks()));
        return false;
    }

    @Override
    protected boolean adjust(int direction) {
        playback.seek(playback.tick() + direction * SKIP_SECONDS * playback.tickRate());
        return true;
    }

    @Override
    protected void paint(Canvas canvas) {
        paintPlate(canvas);
        float line = middle() + 7;
        float head = xOf(playback.tick());
        canvas.text(time(playback.tick()), x + LEFT_ROOM - 16, line, Canvas.RIGHT, Style.STRONG, Theme.TEXT);
        canvas.text(
                time(playback.lastTick()), x + width - RIGHT_ROOM + 16, line, Canvas.LEFT, Style.SMALL, Theme.MUTED);
        text.setLength(0);
        text.append("tick ").append(playback.tick());
        canvas.text(text, x + width - 14, line, Canvas.RIGHT, Style.SMALL, Theme.MUTED);
        canvas.fill(x + LEFT_ROOM, line - 3, track(), 6, 3, Theme.LINE);
        canvas.fill(x + LEFT_ROOM, line - 3, head - x - LEFT_ROOM, 6, 3, Theme.ACCENT);

        Mark passed = null;
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            canvas.fill(
                    xOf(mark.tick()) - 1.5f,
                    line - 9,
                    3,
                    18,
                    1.5f,
                    Argb.BLACK | mark.moment().color());
            passed = mark.tick() <= playback.tick() ? mark : passed;
        }
        if (passed != null && playback.tick() - passed.tick() < NAMED_SECONDS * playback.tickRate()) {
            float at = xOf(passed.tick());
            int color = Argb.BLACK | passed.moment().color();
            canvas.text(passed.moment().label(), at, y + 12, (at - x - LEFT_ROOM) / track(), Style.STRONG, color);
        }
        canvas.fill(head - 8, line - 8, 16, 16, 8, Theme.TEXT);
    }

    private CharSequence time(int tick) {
        int seconds = tick / playback.tickRate();
        text.setLength(0);
        return text.append(seconds / 60).append(seconds % 60 < 10 ? ":0" : ":").append(seconds % 60);
    }

    private float xOf(int tick) {
        return x + LEFT_ROOM + track() * (tick - playback.firstTick()) / ticks();
    }

    private float track() {
        return width - LEFT_ROOM - RIGHT_ROOM;
    }

    private int ticks() {
        return Math.max(1, playback.lastTick() - playback.firstTick());
    }
}
