package dev.rowlock.dungeon.reward;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.Rules;

/** Heals each pilot by their regeneration stat, once a second. */
public record Regeneration(Rules rules, Pilots pilots) implements Runnable {
    @Override
    public void run() {
        if (rules.tick() % Ticks.PER_SECOND == 0) {
            for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
                pilots.heal(pilot, pilots.stats.count(pilot, Stat.REGENERATION));
            }
        }
    }
}
