package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;

/** Starts a round when there are two pilots, keeps its time, names its winner and starts the next. */
record Referee(
        Core core, VersusSpec spec, Round round, Scores scores, Grounds grounds, Lives lives, VersusEvents events)
        implements Runnable {
    @Override
    public void run() {
        round.periodTicks.add(1);
        boolean hasRivals = core.rules.roster().presentCount() > 1;
        switch (round.period()) {
            case PRACTICE -> {
                if (hasRivals) {
                    // Sparring partners leave with the place.
                    grounds.layOut();
                    round.enter(Round.Period.COUNTDOWN);
                }
            }
            case COUNTDOWN -> await(spec.countdownSeconds(), hasRivals);
            case FIGHT -> judge(hasRivals);
            case RESULTS -> {
                if (hasLasted(spec.resultsSeconds())) {
                    await(0, hasRivals);
                }
            }
        }
    }

    /** A newcomer starts on nothing, so a round that was waiting for a rival to return starts over. */
    void welcome(int pilot) {
        round.isSuspended.set(0);
        scores.clearRow(pilot);
        lives.spawn(pilot);
    }

    private void await(int seconds, boolean hasRivals) {
        if (!hasRivals) {
            round.enter(Round.Period.PRACTICE);
        } else if (hasLasted(seconds)) {
            startFight();
        }
    }

    private boolean hasLasted(int seconds) {
        return round.periodTicks.get() >= seconds * Ticks.PER_SECOND;
    }

    private void startFight() {
        if (round.isSuspended.get() == 0) {
            round.number.add(1);
            round.ticksLeft.set(spec.roundSeconds() * Ticks.PER_SECOND);
            scores.startRound();
        }
        round.isSuspended.set(0);
        round.enter(Round.Period.FIGHT);
        grounds.layOut();
        lives.spawnAll();
        events.roundStarted.emit(round.number.get());
    }

    private void judge(boolean hasRivals) {
        if (!hasRivals) {
            round.isSuspended.set(1);
            round.enter(Round.Period.PRACTICE);
            return;
        }
        round.ticksLeft.set(Ticks.countDown(round.ticksLeft.get()));
        int leader = scores.leader();
        if (leader != Pilots.NOBODY && (scores.frags[leader] >= spec.fragsToWin() || round.ticksLeft.get() == 0)) {
            scores.roundsWon[leader]++;
            round.winner.set(leader);
            round.enter(Round.Period.RESULTS);
            events.roundWon.emit(round.number.get(), leader);
        }
    }
}
