package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Table;

/** Fires for each pilot who holds the trigger, as often and as many shots as their stats allow. */
public record PilotFire(
        WeaponSpec weapon, Pilots pilots, Controls controls, Shots shots, TileMap map, GameEvents events)
        implements Runnable {
    /** Shots that leave side by side start this far apart round the pilot's edge. */
    private static final int MUZZLE_GAP = Fixed.TURN / 10;

    @Override
    public void run() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            pilots.fireCooldownTicks[pilot] = Ticks.countDown(pilots.fireCooldownTicks[pilot]);
            if (controls.fire.isHeld(pilot) && pilots.fireCooldownTicks[pilot] == 0 && pilots.isAlive(pilot)) {
                fire(pilot, pilots.aim[pilot]);
            }
        }
    }

    private void fire(int pilot, int aim) {
        int muzzles = pilots.stats.count(pilot, Stat.SHOTS);
        for (int muzzle = 0; muzzle < muzzles; muzzle++) {
            fireFrom(pilot, fanned(aim, MUZZLE_GAP, muzzle, muzzles));
        }
        int perSecond = Fixed.mul(weapon.shotsPerSecond(), pilots.stats.get(pilot, Stat.FIRE_RATE));
        pilots.fireCooldownTicks[pilot] = Ticks.of(Fixed.div(Fixed.ONE, perSecond));
        events.shot.emit(pilot, pilots.x[pilot], pilots.y[pilot], aim);
    }

    private void fireFrom(int pilot, int muzzleAngle) {
        int x = pilots.x[pilot];
        int y = pilots.y[pilot];
        int toMuzzleX = Polar.x(muzzleAngle, pilots.spec.drawnRadius());
        int toMuzzleY = Polar.y(muzzleAngle, pilots.spec.drawnRadius());
        if (map.sweep(x, y, toMuzzleX, toMuzzleY, weapon.shotRadius()) == Sweep.MISS) {
            x += toMuzzleX;
            y += toMuzzleY;
        }
        int pellets = pilots.stats.count(pilot, Stat.PELLETS);
        int gap = Fixed.angleOfDegrees(weapon.pelletGapDegrees());
        for (int pellet = 0; pellet < pellets; pellet++) {
            launch(pilot, x, y, fanned(pilots.aim[pilot], gap, pellet, pellets));
        }
    }

    private void launch(int pilot, int x, int y, int heading) {
        int damage = Scale.amount(weapon.damage(), pilots.stats.get(pilot, Stat.DAMAGE));
        int shot = shots.spawn(x, y, weapon.shotRadius(), damage);
        if (shot != Table.NO_ROW) {
            shots.launch(shot, heading, weapon.stride(pilots.stats, pilot), weapon.range());
            shots.pilot[shot] = pilot;
            shots.splits[shot] = pilots.stats.count(pilot, Stat.SPLITS);
        }
    }

    /** One of {@code count} angles that are {@code gap} apart and centred on {@code middle}. */
    private static int fanned(int middle, int gap, int index, int count) {
        return middle + gap * (2 * index - (count - 1)) / 2;
    }
}
