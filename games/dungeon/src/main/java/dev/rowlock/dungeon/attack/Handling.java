package dev.rowlock.dungeon.attack;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.tally.Count;
import dev.rowlock.dungeon.tally.Tallies;
import dev.rowlock.dungeon.weapon.Grips;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.dungeon.weapon.WeaponControls;
import dev.rowlock.dungeon.weapon.WeaponEvents;
import dev.rowlock.dungeon.weapon.WeaponSpec;
import dev.rowlock.sim.input.Button;
import dev.rowlock.sim.math.Fixed;
import org.jspecify.annotations.Nullable;

/** Fires, reloads and switches as each pilot asks, or tells them why not. */
public final class Handling implements Runnable {
    private final Pilots pilots;
    private final Button trigger;
    private final WeaponControls controls;
    private final Guns guns;
    private final Grips grips;
    private final Firing firing;
    private final WeaponEvents events;
    private final Tallies tallies;

    /** Works on the given tables. */
    public Handling(
            Core core, WeaponControls controls, Guns guns, Firing firing, WeaponEvents events, Tallies tallies) {
        pilots = core.pilots;
        trigger = core.controls.fire;
        this.controls = controls;
        this.guns = guns;
        grips = guns.grips;
        this.firing = firing;
        this.events = events;
        this.tallies = tallies;
    }

    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isPresent(pilot)) {
                passTime(pilot);
                obey(pilot);
            }
        }
    }

    private void passTime(int pilot) {
        grips.cooldownTicks[pilot] = Ticks.countDown(grips.cooldownTicks[pilot]);
        for (int slot = 0; slot < Guns.SLOTS; slot++) {
            restock(Guns.of(pilot, slot));
        }
        if (grips.reloadTicks[pilot] > 0 && --grips.reloadTicks[pilot] == 0) {
            finishReload(pilot, guns.inHand(pilot));
        }
    }

    /** A press takes the place of the trigger for its tick, so a pilot is refused once a tick at most. */
    private void obey(int pilot) {
        if (controls.draw.wasPressed(pilot)) {
            draw(pilot, controls.draw.argument(pilot));
        } else if (controls.reload.wasPressed(pilot)) {
            reload(pilot);
        } else if (trigger.isHeld(pilot)) {
            pullTrigger(pilot);
        } else {
            grips.wasFiring[pilot] = 0;
            grips.wasRefused[pilot] = 0;
        }
    }

    private void draw(int pilot, int argument) {
        int gun = guns.holstered(pilot);
        Refusal refusal = Refusal.ofAction(pilots, pilot);
        if (refusal == null && (argument == grips.slot[pilot] || guns.isEmpty(gun))) {
            refusal = Refusal.BAD_SLOT;
        }
        if (refusal != null) {
            refuse(pilot, refusal);
            return;
        }
        grips.draw(pilot, gun % Guns.SLOTS);
        grips.cooldownTicks[pilot] = Math.max(grips.cooldownTicks[pilot], Ticks.of(guns.armoury.spec.switchSeconds()));
        events.switched.emit(pilot, guns.weapon[gun]);
    }

    private void reload(int pilot) {
        int gun = guns.inHand(pilot);
        Refusal refusal = busyness(pilot);
        if (refusal != null) {
            refuse(pilot, refusal);
        } else if (guns.rounds[gun] >= guns.magazine(gun)) {
            refuse(pilot, Refusal.TOO_SOON);
        } else if (guns.reserve[gun] == 0) {
            refuse(pilot, Refusal.EMPTY);
        } else {
            startReload(pilot, gun);
        }
    }

    private void pullTrigger(int pilot) {
        int gun = guns.inHand(pilot);
        Refusal refusal = busyness(pilot);
        if (refusal != null) {
            refuseTrigger(pilot, refusal);
        } else if (guns.rounds[gun] == 0) {
            refuseTrigger(pilot, Refusal.EMPTY);
        } else if (grips.cooldownTicks[pilot] > 0) {
            refuseTrigger(pilot, Refusal.TOO_SOON);
        } else {
            fire(pilot, gun);
        }
        grips.wasFiring[pilot] = 1;
        if (refusal == null && guns.rounds[gun] == 0 && guns.reserve[gun] > 0) {
            startReload(pilot, gun);
        }
    }

    private void fire(int pilot, int gun) {
        guns.rounds[gun]--;
        grips.cooldownTicks[pilot] = guns.cooldownTicks(gun);
        grips.wasRefused[pilot] = 0;
        tallies.add(pilot, Count.SHOTS, 1);
        firing.fire(gun);
    }

    /** A trigger that is held waits out a cooldown or a reload in silence, and hears of anything else once. */
    private void refuseTrigger(int pilot, Refusal refusal) {
        boolean isWaiting =
                grips.wasFiring[pilot] != 0 && (refusal == Refusal.TOO_SOON || refusal == Refusal.RELOADING);
        if (!isWaiting && grips.wasRefused[pilot] == 0) {
            grips.wasRefused[pilot] = 1;
            refuse(pilot, refusal);
        }
    }

    private void refuse(int pilot, Refusal refusal) {
        tallies.add(pilot, Count.REFUSALS, 1);
        events.refused.emit(pilot, refusal.number());
    }

    private @Nullable Refusal busyness(int pilot) {
        Refusal incapacity = Refusal.ofAction(pilots, pilot);
        return incapacity == null && grips.reloadTicks[pilot] > 0 ? Refusal.RELOADING : incapacity;
    }

    private void startReload(int pilot, int gun) {
        grips.reloadTicks[pilot] = guns.reloadTicks(gun);
        events.reloading.emit(pilot, guns.weapon[gun]);
    }

    private void finishReload(int pilot, int gun) {
        int loaded = Fixed.clamp(guns.magazine(gun) - guns.rounds[gun], 0, guns.reserve[gun]);
        guns.rounds[gun] += loaded;
        guns.reserve[gun] -= loaded;
        events.reloaded.emit(pilot, guns.rounds[gun]);
    }

    private void restock(int gun) {
        if (guns.isEmpty(gun)) {
            return;
        }
        WeaponSpec.Ammunition ammunition = guns.spec(gun).ammunition();
        if (guns.reserve[gun] < ammunition.reserve()
                && ++guns.restockedTicks[gun] >= Ticks.of(ammunition.restockSeconds())) {
            guns.restockedTicks[gun] = 0;
            guns.reserve[gun]++;
        }
    }
}
