package dev.rowlock.net.match;

import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.Roster;
import dev.rowlock.sim.helper.Helper;
import dev.rowlock.sim.input.Row;
import dev.rowlock.sim.state.Snapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** How this peer takes part in a match. Every setting has a default, and a match copies them when it is made. */
public final class MatchConfig {
    static final int ENDLESS = Integer.MAX_VALUE;

    List<String> localPilots = List.of("");
    int pilotsToStart = 2;
    int maxPilots = Row.MAX_PILOTS;

    @Nullable
    Snapshot saved;

    boolean waitsForever;
    boolean predicts = true;
    Duration predictionBudget = Duration.ofMillis(4);
    LongSupplier stopwatch = System::nanoTime;
    int lastTick = ENDLESS;
    int checksumEvery = 30;
    boolean autopilot;
    Helper helper = Helper.NONE;
    final List<RowObserver> observers = new ArrayList<>();
    final List<HostScript> scripts = new ArrayList<>();
    Consumer<String> notices = notice -> {};

    /** One local pilot, named after its seat, in a match that starts with two and has no last tick. */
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

    /** Flies no pilot: a joiner then only watches, and a host is dedicated. */
    public MatchConfig noLocalPilots() {
        localPilots = List.of();
        return this;
    }

    /** For a host: how many pilots, its own included, must be ready for the match to start. More can join later. */
    public MatchConfig startWith(int pilots) {
        pilotsToStart = requireRange("pilots to start with", pilots, Row.MAX_PILOTS);
        return this;
    }

    /** For a host: the most pilots that the match will take; by default as many as the game does. */
    public MatchConfig maxPilots(int pilots) {
        maxPilots = requireRange("most pilots", pilots, Row.MAX_PILOTS);
        return this;
    }

    /**
     * For a host: goes on from a state of an earlier match with the same setup, such as a replay's last. Its
     * players get their pilots back as they join, and the others' pilots are away until they do.
     */
    public MatchConfig resumeFrom(Snapshot state) {
        saved = state;
        return this;
    }

    /** For a joiner: whether {@link Match#world} runs ahead to show its own input at once, as it does by default. */
    public MatchConfig prediction(boolean on) {
        predicts = on;
        return this;
    }

    /**
     * For a joiner: how long prediction may take in a poll, by a stopwatch in nanoseconds; 4 ms of {@link
     * System#nanoTime} by default. It runs fewer ticks ahead rather than take longer.
     */
    public MatchConfig predictionBudget(Duration budget, LongSupplier nanos) {
        predictionBudget = budget;
        stopwatch = nanos;
        return this;
    }

    /** For a joiner: searches for a lost host without end, instead of for 30 s, as suits a player who can quit. */
    public MatchConfig waitForHostForever(boolean on) {
        waitsForever = on;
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

    /** Lends the rules' tools a second thread, which the caller still owns. Peers need not agree on it. */
    public MatchConfig helper(Helper second) {
        helper = second;
        return this;
    }

    /** Adds an observer of the confirmed rows, such as a replay recorder. */
    public MatchConfig observer(RowObserver observer) {
        observers.add(observer);
        return this;
    }

    /** For a host: adds a source of host commands. */
    public MatchConfig script(HostScript script) {
        scripts.add(script);
        return this;
    }

    /**
     * Takes one plain sentence, during {@link Match#poll}, whenever a peer joins, leaves, is refused or desyncs,
     * whenever a tunable or the content changes, and when a {@link Match#outage} begins or ends.
     */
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
