package dev.rowlock.dungeon.look.kit;

import dev.rowlock.dungeon.measure.Ticks;
import java.util.List;

/** Turns the content's ids and the rules' ticks into what a player reads. */
public final class Words {
    private static final int SECONDS_PER_MINUTE = 60;

    private Words() {}

    /** Each id as a title: {@code glassCannon} becomes "Glass Cannon". */
    public static List<String> titles(List<String> ids) {
        return ids.stream()
                .map(id ->
                        Character.toUpperCase(id.charAt(0)) + id.substring(1).replaceAll("(?<=[a-z])(?=[A-Z0-9])", " "))
                .toList();
    }

    /** Appends a time as minutes and seconds, and returns the text. */
    public static StringBuilder clock(StringBuilder text, int ticks) {
        int seconds = ticks / Ticks.PER_SECOND % SECONDS_PER_MINUTE;
        return text.append(ticks / Ticks.PER_SECOND / SECONDS_PER_MINUTE)
                .append(seconds < 10 ? ":0" : ":")
                .append(seconds);
    }
}
