package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.tally.Tallies;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.input.Press;
import org.jspecify.annotations.Nullable;

/** Charges each pilot's drone, and launches it on their press. */
record Launcher(
        Core core, DronesSpec spec, Press launch, Bays bays, Squadron squadron, DroneEvents events, Tallies tallies) {
    @Nullable
    Refusal refusal(int pilot) {
        Refusal hindrance = Refusal.ofAbility(core.pilots, pilot);
        boolean isReady = bays.chargeTicksLeft[pilot] == 0 && !squadron.isOut(pilot);
        return hindrance != null || isReady ? hindrance : Refusal.TOO_SOON;
    }

    void answerPresses() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (launch.wasPressed(pilot)) {
                answer(pilot, refusal(pilot));
            }
        }
    }

    private void answer(int pilot, @Nullable Refusal refusal) {
        if (refusal == null) {
            bays.chargeTicksLeft[pilot] = bays.spec(pilot).chargeTicks();
            release(pilot, bays.kind[pilot]);
        } else {
            tallies.add(pilot, Count.REFUSALS, 1);
            events.balked.emit(pilot, refusal.number());
        }
    }

    void charge() {
        for (int kill = 0; kill < core.kills.size(); kill++) {
            charge(core.kills.pilot[kill], Ticks.of(spec.chargeSecondsPerKill()));
        }
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            charge(pilot, core.stage.isHub() ? bays.chargeTicksLeft[pilot] : 1);
        }
    }

    private void charge(int pilot, int ticks) {
        if (bays.chargeTicksLeft[pilot] > 0 && !squadron.isOut(pilot) && core.pilots.isAlive(pilot)) {
            bays.chargeTicksLeft[pilot] = Math.max(bays.chargeTicksLeft[pilot] - ticks, 0);
            if (bays.chargeTicksLeft[pilot] == 0) {
                events.charged.emit(pilot);
            }
        }
    }

    void release(int pilot, int kind) {
        DroneSpec drone = bays.kinds.get(kind);
        squadron.kind[pilot] = kind;
        squadron.x[pilot] = core.pilots.x[pilot];
        squadron.y[pilot] = core.pilots.y[pilot];
        squadron.heading[pilot] = core.pilots.aim[pilot];
        squadron.rangeLeft[pilot] = spec.launch().range();
        squadron.ticksLeft[pilot] = Ticks.of(drone.seconds());
        squadron.hitsLeft[pilot] = drone.hits();
        events.launched.emit(pilot, squadron.x[pilot], squadron.y[pilot], squadron.kind[pilot]);
    }
}
