package dev.rowlock.dungeon.look.kit;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.math.Fixed;
import java.util.List;

/** Turns the content's ids and the rules' ticks into what a player reads. */
public final class Words {
    private static final int SECONDS_PER_MINUTE = 60;

    private Words() {}

    /** An id as a title: {@code glassCannon} becomes "Glass Cannon". */
    public static String title(String id) {
        return Character.toUpperCase(id.charAt(0)) + id.substring(1).replaceAll("(?<=[a-z])(?=[A-Z0-9])", " ");
    }

    /** The {@link #title} of each id. */
    public static List<String> titles(List<String> ids) {
        return ids.stream().map(Words::title).toList();
    }

    /** A Q16.16 distance. */
    public static String tiles(int distance) {
        return Fixed.toString(distance) + " tiles";
    }

    /** A Q16.16 time. */
    public static String seconds(int seconds) {
        return Fixed.toString(seconds) + " s";
    }

    /** A Q16.16 share or factor, as a number that a frame can append without allocating. */
    public static int percent(int share) {
        return Fixed.round(100 * share);
    }

    /** The whole seconds that a countdown shows. */
    public static int secondsLeft(int ticks) {
        return (ticks + Ticks.PER_SECOND - 1) / Ticks.PER_SECOND;
    }

    /** Appends a time as minutes and seconds, and returns the text. */
    public static StringBuilder clock(StringBuilder text, int ticks) {
        int seconds = ticks / Ticks.PER_SECOND % SECONDS_PER_MINUTE;
        return text.append(ticks / Ticks.PER_SECOND / SECONDS_PER_MINUTE)
                .append(seconds < 10 ? ":0" : ":")
                .append(seconds);
    }
}
