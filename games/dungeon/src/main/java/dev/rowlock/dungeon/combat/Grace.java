package dev.rowlock.dungeon.combat;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;

/** A short spell in which nothing can hurt a pilot who has had no time to look around. */
public record Grace(Pilots pilots) implements Runnable {
    /** Starts one pilot's grace, on arrival. */
    public void grant(int pilot) {
        pilots.graceTicks[pilot] = Ticks.of(pilots.spec.graceSeconds());
    }

    /** Starts every living pilot's grace, when time moves again. */
    public void grantToAll() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                grant(pilot);
            }
        }
    }

    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            pilots.graceTicks[pilot] = Ticks.countDown(pilots.graceTicks[pilot]);
        }
    }
}
