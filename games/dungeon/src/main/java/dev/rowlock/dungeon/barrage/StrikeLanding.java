package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.affliction.Afflictions;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Counts the marked discs down, and hurts whoever stands in one as it lands. */
public record StrikeLanding(Core core, Strikes strikes, Afflictions afflictions) implements Runnable {
    @Override
    public void run() {
        for (int strike = strikes.size() - 1; strike >= 0; strike--) {
            if (--strikes.ticksLeft[strike] <= 0) {
                land(strike, strikes.x[strike], strikes.y[strike]);
                strikes.remove(strike);
            }
        }
    }

    private void land(int strike, int x, int y) {
        strikes.landed.emit(strikes.id[strike], x, y, strikes.radius[strike]);
        Pilots pilots = core.pilots;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (core.damage.reaches(pilot)
                    && Land.meets(strikes.z[strike], pilots.z[pilot])
                    && pilots.distanceSquared(pilot, x, y) < Fixed.square(strikes.radius[strike])) {
                // Bullets have the positive sources, and one disc can hit every seat.
                int source = ~((strikes.id[strike] * Pilots.SEATS + pilot) & Integer.MAX_VALUE);
                core.events.hurt.emit(source, pilots.x[pilot], pilots.y[pilot], pilot, strikes.damage[strike]);
                core.damage.toPilot(pilot, strikes.damage[strike]);
                afflictions.inflict(pilot, strikes.affliction[strike], strikes.afflictionTicks[strike]);
            }
        }
    }
}
