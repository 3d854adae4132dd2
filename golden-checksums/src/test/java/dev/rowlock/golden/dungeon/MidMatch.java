package dev.rowlock.golden.dungeon;

import dev.rowlock.sim.state.Snapshot;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** A match on the built-in content that has run for some seconds, and can be put back there cheaply. */
final class MidMatch {
    private static final int ROWS = 300;
    private static final Map<BotPlay.Place, MidMatch> BY_PLACE = new EnumMap<>(BotPlay.Place.class);

    private final BotPlay play;
    private final Snapshot start;

    private MidMatch(BotPlay.Place place) {
        play = new BotPlay(place, BotPlay.BUILT_IN).play(ROWS);
        start = play.simulation.state().snapshot();
    }

    /** For a fuzz target's start, which has no time limit, as its first input has. */
    static void prepareAll() {
        Arrays.stream(BotPlay.Place.values()).forEach(MidMatch::at);
    }

    /** The next call for the same place takes it back. */
    static BotPlay at(BotPlay.Place place) {
        MidMatch match = BY_PLACE.computeIfAbsent(place, MidMatch::new);
        match.play.simulation.restore(match.start);
        return match.play;
    }
}
