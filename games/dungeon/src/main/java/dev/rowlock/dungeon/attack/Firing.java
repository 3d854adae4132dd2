package dev.rowlock.dungeon.attack;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.Guns;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.weapon.WeaponEvents;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Sweep;

/** Turns one round into the attack of its weapon's behaviour, as many times over as the gun's stats allow. */
public final class Firing {
    /** Shots that leave side by side start this far apart round the pilot's edge. */
    private static final int MUZZLE_GAP = Fixed.TURN / 10;

    private final Pilots pilots;
    private final Land land;
    private final GameEvents events;
    private final Guns guns;
    private final Launcher launcher;
    private final Hitscan hitscan;

    /** Works on the given tables. */
    public Firing(Core core, Guns guns, Shots shots, Strikes strikes, WeaponEvents weaponEvents) {
        pilots = core.pilots;
        land = core.stage.land;
        events = core.events;
        this.guns = guns;
        launcher = new Launcher(core, guns, shots);
        hitscan = new Hitscan(core, guns, strikes, weaponEvents);
    }

    /** Pitches a shot that has just been launched, as a weapon's would be. */
    public void pitch(int shot) {
        launcher.pitch(shot);
    }

    void fire(int gun) {
        int pilot = Guns.pilotOf(gun);
        events.shot.emit(pilot, pilots.x[pilot], pilots.y[pilot], pilots.aim[pilot], gun);
        int muzzles = guns.count(gun, Stat.SHOTS);
        for (int muzzle = 0; muzzle < muzzles; muzzle++) {
            fireFrom(gun, fanned(pilots.aim[pilot], MUZZLE_GAP, muzzle, muzzles));
        }
        hitscan.land(gun);
    }

    private void fireFrom(int gun, int muzzleAngle) {
        int pilot = Guns.pilotOf(gun);
        Behaviour behaviour = guns.spec(gun).behaviour();
        int x = pilots.x[pilot];
        int y = pilots.y[pilot];
        int toMuzzleX = Polar.x(muzzleAngle, pilots.spec.drawnRadius());
        int toMuzzleY = Polar.y(muzzleAngle, pilots.spec.drawnRadius());
        int size = behaviour instanceof Behaviour.Flying flying ? flying.radius() : 0;
        if (land.sweep(x, y, pilots.z[pilot], toMuzzleX, toMuzzleY, 0, size) == Sweep.MISS) {
            x += toMuzzleX;
            y += toMuzzleY;
        }
        attack(gun, behaviour, x, y, pilots.aim[pilot]);
    }

    /** Extra pellets join a scatter, lengthen a chain and widen a swing. Any other attack is repeated in a fan. */
    private void attack(int gun, Behaviour behaviour, int x, int y, int aim) {
        int pellets = guns.count(gun, Stat.PELLETS);
        int gap = Fixed.angleOfDegrees(guns.spec(gun).fanDegrees());
        if (behaviour instanceof Behaviour.Flying flying) {
            int middle = flying instanceof Behaviour.Knife knife ? launcher.bend(gun, knife, x, y, aim) : aim;
            for (int pellet = 0; pellet < pellets; pellet++) {
                launcher.launch(gun, flying, x, y, fanned(middle, gap, pellet, pellets));
            }
        } else if (behaviour instanceof Behaviour.Beam beam) {
            for (int pellet = 0; pellet < pellets; pellet++) {
                hitscan.beam(gun, x, y, fanned(aim, gap, pellet, pellets), beam.radius());
            }
        } else if (behaviour instanceof Behaviour.Scatter scatter) {
            int spread = Fixed.angleOfDegrees(scatter.spreadDegrees()) + gap * (pellets - 1) / 2;
            hitscan.scatter(gun, x, y, aim, spread, scatter.pellets() + 2 * (pellets - 1));
        } else if (behaviour instanceof Behaviour.Chain chain) {
            hitscan.chain(gun, chain, x, y, aim, guns.targets(gun) + pellets - 1);
        } else if (behaviour instanceof Behaviour.Swing swing) {
            int spread = Fixed.angleOfDegrees(swing.spreadDegrees()) + gap * (pellets - 1) / 2;
            hitscan.swing(gun, aim, Math.min(spread, Fixed.HALF_TURN), guns.targets(gun) + pellets - 1);
        }
    }

    /** One of {@code count} angles that are {@code gap} apart and centred on {@code middle}. */
    private static int fanned(int middle, int gap, int index, int count) {
        return middle + gap * (2 * index - (count - 1)) / 2;
    }
}
