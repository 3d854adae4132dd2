package dev.rowlock.dungeon.survival;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.Roster;

/** Keeps a run's time, ends it when every pilot present is down, and starts the next. */
final class RunCycle implements Runnable {
    private final Roster roster;
    private final SurvivalSpec spec;
    private final Run run;
    private final Party party;
    private final GameEvents events;

    RunCycle(Roster roster, SurvivalSpec spec, Run run, Party party, GameEvents events) {
        this.roster = roster;
        this.spec = spec;
        this.run = run;
        this.party = party;
        this.events = events;
    }

    /** Sets the arena and the party up afresh. */
    void startRun() {
        run.advanceToNext();
        party.arena().rebuild();
        party.enrolAll();
    }

    @Override
    public void run() {
        if (run.isOver()) {
            awaitRestart();
        } else if (party.pilots().livingCount() > 0) {
            keepTime();
        } else if (roster.presentCount() > 0) {
            run.restartTicks.set(Ticks.of(spec.restartSeconds()));
            events.runEnded.emit(run.number.get(), run.ticks.get(), run.bossesSlain.get());
        }
    }

    private void awaitRestart() {
        run.restartTicks.add(-1);
        if (!run.isOver()) {
            startRun();
            roster.discardPendingInput();
        }
    }

    private void keepTime() {
        if (run.ticks.get() == 0) {
            events.runStarted.emit(run.number.get());
        }
        run.ticks.add(1);
    }
}
