package dev.rowlock.cli.terminal;

import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.Playback.Mark;
import dev.rowlock.sim.look.Colors;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A replay's track, with its marks, over a row that says where it stands. */
final class Timeline {
    static final int ROWS = 2;

    private static final long REFRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int CAPTION_SECONDS = 3;

    private final Playback playback;
    private final StringBuilder text = new StringBuilder(128);
    private List<Mark> marks = List.of();
    private List<String> pilots = List.of();
    private int followed;
    private boolean hasRead;
    private long readNanos;
    private int length = 1;

    Timeline(Playback playback) {
        this.playback = playback;
    }

    void advance(long nowNanos) {
        if (!hasRead || nowNanos - readNanos >= REFRESH_NANOS) {
            hasRead = true;
            readNanos = nowNanos;
            marks = playback.marks();
            pilots = playback.pilots();
            followed = playback.followed();
        }
    }

    void seekColumn(int column) {
        playback.seek(playback.firstTick() + (int) ((column - 1) * span() / length));
    }

    void seekNextMark() {
        marks.stream()
                .mapToInt(Mark::tick)
                .filter(tick -> tick > playback.tick())
                .min()
                .ifPresent(playback::seek);
    }

    // While playing, the mark just sought is already behind, and would be found again and again.
    void seekPreviousMark() {
        int before = playback.tick() - (playback.isPaused() ? 0 : playback.tickRate());
        playback.seek(marks.stream()
                .mapToInt(Mark::tick)
                .filter(tick -> tick < before)
                .max()
                .orElse(playback.firstTick()));
    }

    void paint(Grid grid, int top) {
        grid.cover(0, top, grid.columns, ROWS, Theme.PANEL);
        length = Math.max(grid.columns - 3, 1);
        int playhead = columnOf(playback.tick());
        for (int column = 1; column <= 1 + length; column++) {
            grid.put(column, top, '━', column < playhead ? Theme.ACCENT : Theme.TROUGH);
        }
        for (int i = 0; i < marks.size(); i++) {
            grid.put(
                    columnOf(marks.get(i).tick()),
                    top,
                    '┃',
                    marks.get(i).moment().color());
        }
        grid.put(playhead, top, '█', Colors.WHITE);
        paintCaption(grid, grid.write(1, top + 1, position(), Colors.TEXT) + 2, top + 1);
    }

    private void paintCaption(Grid grid, int column, int row) {
        for (int i = marks.size() - 1; i >= 0; i--) {
            Mark mark = marks.get(i);
            int ticksAgo = playback.tick() - mark.tick();
            if (ticksAgo >= 0 && ticksAgo < CAPTION_SECONDS * playback.tickRate()) {
                grid.write(column, row, mark.moment().label(), mark.moment().color());
                return;
            }
        }
    }

    private CharSequence position() {
        text.setLength(0);
        text.append(playback.isPaused() ? "Paused " : "Playing ");
        if (playback.speed() >= 1) {
            text.append(Math.round(playback.speed()));
        } else {
            text.append("1/").append(Math.round(1 / playback.speed()));
        }
        appendTime(text.append("x  "), playback.tick());
        appendTime(text.append(" / "), playback.lastTick());
        text.append("  tick ").append(playback.tick());
        return followed < pilots.size() ? text.append("  ").append(pilots.get(followed)) : text;
    }

    private void appendTime(StringBuilder to, int tick) {
        int seconds = tick / playback.tickRate();
        to.append(seconds / 60).append(':').append(seconds % 60 / 10).append(seconds % 10);
    }

    private int columnOf(int tick) {
        return 1 + (int) ((long) (tick - playback.firstTick()) * length / span());
    }

    private long span() {
        return Math.max(playback.lastTick() - playback.firstTick(), 1);
    }
}
