package dev.rowlock.net.match;

import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.input.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** How this peer takes part in a match. Every setting has a default, and a match copies them when it is made. */
public final class MatchConfig {
    static final int ENDLESS = Integer.MAX_VALUE;

    List<String> localPilots = List.of("");
    int seats = 2;
    int lastTick = ENDLESS;
    int checksumEvery = 30;
    boolean autopilot;
    final List<RowObserver> observers = new ArrayList<>();
    Consumer<String> notices = notice -> {};

    /** One local pilot, named after its seat, in a match of two that has no last tick. */
    public MatchConfig() {}

    /**
     * Names the pilots that this peer flies; several make couch co-op. Names are made plain and cut to 20
     * characters, and a blank one becomes "Pilot 1" to "Pilot 8".
     */
    public MatchConfig localPilots(String... names) {
        requireRange("local pilots", names.length, Row.MAX_PILOTS);
        localPilots = Arrays.stream(names).map(MatchConfig::tidyName).toList();
        return this;
    }

    /** For a host: how many pilots the match has, its own included. It starts when they are all ready. */
    public MatchConfig seats(int pilots) {
        seats = requireRange("seats", pilots, Row.MAX_PILOTS);
        return this;
    }

    /** For a host: ends the match for everyone after this tick. */
    public MatchConfig lastTick(int tick) {
        lastTick = requireRange("last tick", tick, ENDLESS);
        return this;
    }

    /** For a host: ticks between checksums, up to 3,600; 30 by default. Holds and the last tick always have one. */
    public MatchConfig checksumEvery(int ticks) {
        checksumEvery = requireRange("checksum interval", ticks, Limits.MAX_CHECKSUM_EVERY);
        return this;
    }

    /** Starts every local pilot under the game's bot. See {@link LocalPilot#setAutopilot}. */
    public MatchConfig autopilot(boolean on) {
        autopilot = on;
        return this;
    }

    /** Adds an observer of the confirmed rows, such as a replay recorder. */
    public MatchConfig observer(RowObserver observer) {
        observers.add(observer);
        return this;
    }

    /** Takes one plain sentence, during {@link Match#poll}, whenever a peer joins, leaves, is refused or desyncs. */
    public MatchConfig notices(Consumer<String> listener) {
        notices = listener;
        return this;
    }

    static String tidyName(String name) {
        int[] points = PlainText.of(name.strip())
                .codePoints()
                .limit(Roster.MAX_NAME_LENGTH)
                .toArray();
        return new String(points, 0, points.length);
    }

    private static int requireRange(String what, int value, int max) {
        if (value < 1 || value > max) {
            throw new IllegalArgumentException("The " + what + " must be from 1 to " + max + ", not " + value + ".");
        }
        return value;
    }
}
