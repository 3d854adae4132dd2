package dev.rowlock.dungeon.look.survival;

import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.look.mode.Scoreboard;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.survival.Run;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.scene.Results;

/** Remembers the longest run seen, since the rules forget each one as the next starts. */
final class BestRun {
    private final Run run;
    private final Scoreboard scores;
    private int ticks;
    private int wave;

    BestRun(World world, Run run) {
        this.run = run;
        scores = new Scoreboard(world);
    }

    void observe() {
        if (run.ticks.get() >= ticks) {
            ticks = run.ticks.get();
            wave = Math.max(run.wave.get(), 1);
            for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
                scores.note(pilot);
            }
        }
    }

    void copy(BestRun other) {
        ticks = other.ticks;
        wave = other.wave;
        scores.copy(other.scores);
    }

    Results results() {
        observe();
        return scores.results(Words.clock(new StringBuilder("Best run: wave " + wave + " in "), ticks)
                .toString());
    }
}
