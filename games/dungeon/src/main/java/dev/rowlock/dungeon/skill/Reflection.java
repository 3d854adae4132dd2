package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;

/** Sends what meets a perfectly timed block back along its pilot's aim. */
record Reflection(
        Pilots pilots,
        Blocks blocks,
        Vocations vocations,
        Deflection deflection,
        Salvoes salvoes,
        Salvo salvo,
        EventType reflected)
        implements Runnable {
    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (blocks.perfectTicks[pilot] > 0) {
                reflect(pilot, pilots.x[pilot], pilots.y[pilot]);
            }
        }
    }

    private void reflect(int pilot, int x, int y) {
        int caught = deflection.stop(pilot, x, y, pilots.z[pilot], blocks.spec.radius(), blocks.reflectionsLeft[pilot]);
        blocks.reflectionsLeft[pilot] -= caught;
        for (int i = 0; i < caught; i++) {
            salvoes.fire(pilot, salvo);
            vocations.energise(pilot, Fixed.of(blocks.spec.energyPerShot()));
        }
        if (caught > 0) {
            reflected.emit(pilot, x, y);
        }
    }
}
