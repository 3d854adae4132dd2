package dev.rowlock.dungeon.height;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.event.EventType;

/** Has pilots fall, land, jump, be thrown by pads and burn in lava. */
record Leaping(Core core, Height height, Gravity gravity) implements Runnable {
    @Override
    public void run() {
        Pilots pilots = core.pilots;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isOnStage(pilot)) {
                fall(pilots, height.footing, pilot);
            }
            if (pilots.isAlive(pilot)) {
                tread(pilots, height.footing, pilot);
                jumpIfWished(pilots, height.footing, pilot);
            }
        }
    }

    private void fall(Pilots pilots, Footing footing, int pilot) {
        boolean stood = footing.isStanding(pilot);
        int speed = -pilots.vz[pilot];
        boolean stands = gravity.settle(pilots.x[pilot], pilots.y[pilot], pilots.z, pilots.vz, pilot, stood);
        footing.airTicks[pilot] = stands ? 0 : Math.min(footing.airTicks[pilot] + 1, Footing.SPENT);
        if (stands && !stood) {
            height.landed.emit(pilot, pilots.x[pilot], pilots.y[pilot], pilots.z[pilot], speed * Ticks.PER_SECOND);
        }
    }

    private void tread(Pilots pilots, Footing footing, int pilot) {
        footing.burnTicks[pilot] = Ticks.countDown(footing.burnTicks[pilot]);
        if (!footing.isStanding(pilot)) {
            return;
        }
        int material = core.stage.land.materialUnder(pilots.x[pilot], pilots.y[pilot], pilots.z[pilot]);
        if (material == Land.PAD) {
            leave(pilots, pilot, height.spec.padSpeed(), height.thrown);
        } else if (material == Land.LAVA && footing.burnTicks[pilot] == 0 && core.damage.reaches(pilot)) {
            footing.burnTicks[pilot] = Ticks.of(height.spec.lavaSeconds());
            int amount = Scale.amount(pilots.maxHp(pilot), height.spec.lavaShare());
            // Bullets have the positive sources, and strikes those below these.
            core.events.hurt.emit(~pilot, pilots.x[pilot], pilots.y[pilot], pilot, amount);
            height.burned.emit(pilot, pilots.x[pilot], pilots.y[pilot], pilots.z[pilot]);
            core.damage.toPilot(pilot, amount);
        }
    }

    private void jumpIfWished(Pilots pilots, Footing footing, int pilot) {
        int grace = Ticks.of(height.spec.graceSeconds());
        footing.wishTicks[pilot] =
                height.jump.wasPressed(pilot) ? grace + 1 : Ticks.countDown(footing.wishTicks[pilot]);
        if (footing.wishTicks[pilot] > 0 && footing.airTicks[pilot] <= grace && pilots.conditions.canMove(pilot)) {
            leave(pilots, pilot, height.spec.jumpSpeed(), height.jumped);
        }
    }

    private void leave(Pilots pilots, int pilot, int speed, EventType how) {
        pilots.vz[pilot] = Ticks.shareOf(speed);
        height.footing.airTicks[pilot] = Footing.SPENT;
        height.footing.wishTicks[pilot] = 0;
        how.emit(pilot, pilots.x[pilot], pilots.y[pilot], pilots.z[pilot]);
    }
}
