package dev.rowlock.dungeon.combat;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;

/** A short spell in which nothing can hurt a pilot who has had no time to look around. */
public record Grace(Pilots pilots) implements Runnable {
    /** How much play must pass between two spells that come from resuming, or pausing would be a shield. */
    private static final int RESUME_COOLDOWN_TICKS = 30 * Ticks.PER_SECOND;

    /** Starts one pilot's grace, on arrival. */
    public void grant(int pilot) {
        pilots.graceTicks[pilot] = Ticks.of(pilots.spec.graceSeconds());
    }

    /** Starts every living pilot's grace, when time moves again, unless resuming gave them some lately. */
    public void grantToAll() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot) && pilots.resumeCooldownTicks[pilot] == 0) {
                pilots.resumeCooldownTicks[pilot] = RESUME_COOLDOWN_TICKS;
                grant(pilot);
            }
        }
    }

    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            pilots.graceTicks[pilot] = Ticks.countDown(pilots.graceTicks[pilot]);
            pilots.resumeCooldownTicks[pilot] = Ticks.countDown(pilots.resumeCooldownTicks[pilot]);
        }
    }
}
