package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.state.FixedTable;
import dev.rowlock.sim.state.State;
import java.util.Arrays;

/** How each seat is doing. */
public final class Scores extends FixedTable {
    /** In this round: rivals downed, less falls that were nobody's doing; and times down. */
    public final int[] frags = integer("frags"), deaths = integer("deaths");

    /** The rivals downed in this life. */
    public final int[] streak = integer("streak");

    /** In the whole match. */
    public final int[] roundsWon = integer("roundsWon"),
            matchFrags = integer("matchFrags"),
            matchDeaths = integer("matchDeaths"),
            bestStreak = integer("bestStreak");

    private final Pilots pilots;

    Scores(State state, Pilots pilots) {
        super(state, "scores", Pilots.SEATS);
        this.pilots = pilots;
    }

    /** The pilot present who has more frags than every other, or {@link Pilots#NOBODY}. */
    public int leader() {
        int leader = Pilots.NOBODY;
        int most = Integer.MIN_VALUE;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isPresent(pilot) && frags[pilot] >= most) {
                leader = frags[pilot] > most ? pilot : Pilots.NOBODY;
                most = frags[pilot];
            }
        }
        return leader;
    }

    /** A pilot's place among those present, from 0: by most frags, then fewest deaths, then seat. */
    public int placeOf(int pilot) {
        int place = 0;
        for (int rival = 0; rival < Pilots.SEATS; rival++) {
            place += pilots.isPresent(rival) && isAhead(rival, pilot) ? 1 : 0;
        }
        return place;
    }

    void startRound() {
        Arrays.fill(frags, 0);
        Arrays.fill(deaths, 0);
        Arrays.fill(streak, 0);
    }

    /** Counts a death, which may be {@link Pilots#NOBODY}'s doing. */
    void count(int victim, int killer) {
        deaths[victim]++;
        matchDeaths[victim]++;
        streak[victim] = 0;
        if (killer == Pilots.NOBODY) {
            frags[victim]--;
            matchFrags[victim]--;
            return;
        }
        frags[killer]++;
        matchFrags[killer]++;
        if (pilots.isAlive(killer)) {
            bestStreak[killer] = Math.max(bestStreak[killer], ++streak[killer]);
        }
    }

    private boolean isAhead(int one, int other) {
        if (frags[one] != frags[other]) {
            return frags[one] > frags[other];
        }
        return deaths[one] == deaths[other] ? one < other : deaths[one] < deaths[other];
    }
}
