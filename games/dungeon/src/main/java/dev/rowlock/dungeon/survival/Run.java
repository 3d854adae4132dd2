package dev.rowlock.dungeon.survival;

import dev.rowlock.sim.state.Global;
import dev.rowlock.sim.state.Globals;
import dev.rowlock.sim.state.State;

/** The progress of the current run. */
public final class Run extends Globals {
    /** Counts the match's runs from 1. */
    public final Global number = integer("number");

    /** How long it has lasted. It stops at a wipe, and while nobody is present. */
    public final Global ticks = integer("ticks");

    /** Counts from 1, and goes on past the content's last wave. */
    public final Global wave = integer("wave");

    /** How many bosses have come, and how many have been killed. */
    public final Global bossesMet = integer("bossesMet"), bossesSlain = integer("bossesSlain");

    /** After a wipe, the wait for the next run; otherwise zero. */
    public final Global restartTicks = integer("restartTicks");

    /** The value of {@link #ticks} when the last boss came. */
    final Global lastBossTick = integer("lastBossTick");
    /** 1 once a pilot has moved or fired, else 0. */
    final Global stirred = integer("stirred");
    /** The part of an enemy that the waves have earned and not yet spent. */
    final Global spawnCredit = fixed("spawnCredit");

    /** Declares the values. */
    public Run(State state) {
        super(state, "run");
    }

    /** Whether the party has been wiped out and the next run has yet to start. */
    public boolean isOver() {
        return restartTicks.get() > 0;
    }

    void advanceToNext() {
        number.add(1);
        ticks.set(0);
        wave.set(0);
        bossesMet.set(0);
        stirred.set(0);
        lastBossTick.set(0);
        bossesSlain.set(0);
        spawnCredit.set(0);
    }
}
