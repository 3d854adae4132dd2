package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.affliction.Afflictions;
import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.space.Sieve;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.state.Columns;

/** Sweeps each bullet against the walls, the land and the pilots, and spends it on whichever comes first. */
public final class BulletFlight implements Runnable {
    private final Bullets bullets;
    private final Pilots pilots;
    private final Land land;
    private final Damage damage;
    private final GameEvents events;
    private final Afflictions afflictions;
    private final Sieve sieve;

    /** Works on the given tables. */
    public BulletFlight(Core core, Bullets bullets, Afflictions afflictions) {
        this.bullets = bullets;
        this.afflictions = afflictions;
        pilots = core.pilots;
        land = core.stage.land;
        damage = core.damage;
        events = core.events;
        sieve = new Sieve(core.stage.map, bullets.x, bullets.y, bullets.radius)
                .moving(bullets.vx, bullets.vy)
                .alsoAtMost(bullets.ticksLeft, 1);
    }

    @Override
    public void run() {
        if (bullets.size() == 0) {
            return;
        }
        int exposed = exposedPilots();
        sieve.clearTargets();
        for (int rest = exposed; rest != 0; rest &= rest - 1) {
            int pilot = Integer.numberOfTrailingZeros(rest);
            sieve.addTarget(pilots.x[pilot], pilots.y[pilot], pilots.spec.hitRadius());
        }
        for (int i = sieve.sift(bullets.size()) - 1; i >= 0; i--) {
            int bullet = sieve.caught(i);
            int wallFraction = bullets.wallFraction(bullet, land);
            int pilot = firstPilotHit(bullet, exposed, wallFraction);
            if (pilot != Pilots.NOBODY) {
                strike(bullet, pilot);
                exposed = exposedPilots();
            }
            if (pilot != Pilots.NOBODY || wallFraction != Sweep.MISS || bullets.ticksLeft[bullet] <= 1) {
                bullets.remove(bullet);
            }
        }
        if (!land.isFlat()) {
            flyOverLand();
        }
        Columns.add(bullets.x, bullets.vx, bullets.size());
        Columns.add(bullets.y, bullets.vy, bullets.size());
        Columns.add(bullets.ticksLeft, -1, bullets.size());
    }

    /** The sieve knows nothing of height. */
    private void flyOverLand() {
        for (int bullet = bullets.size() - 1; bullet >= 0; bullet--) {
            if (land.cover(
                            bullets.x[bullet],
                            bullets.y[bullet],
                            bullets.z[bullet],
                            bullets.vx[bullet],
                            bullets.vy[bullet],
                            bullets.vz[bullet])
                    != Sweep.MISS) {
                bullets.remove(bullet);
            }
        }
        Columns.add(bullets.z, bullets.vz, bullets.size());
    }

    /** One bit for each pilot, so that a bullet spends nothing on empty seats. */
    private int exposedPilots() {
        int exposed = 0;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            exposed |= damage.reaches(pilot) ? 1 << pilot : 0;
        }
        return exposed;
    }

    private int firstPilotHit(int bullet, int exposed, int wallFraction) {
        int first = Pilots.NOBODY;
        int earliest = wallFraction;
        for (int rest = exposed; rest != 0; rest &= rest - 1) {
            int pilot = Integer.numberOfTrailingZeros(rest);
            int fraction = Sweep.circle(
                    bullets.x[bullet],
                    bullets.y[bullet],
                    bullets.vx[bullet],
                    bullets.vy[bullet],
                    pilots.x[pilot],
                    pilots.y[pilot],
                    bullets.radius[bullet] + pilots.spec.hitRadius());
            if (fraction < earliest && Land.meets(bullets.z[bullet], pilots.z[pilot])) {
                earliest = fraction;
                first = pilot;
            }
        }
        return first;
    }

    private void strike(int bullet, int pilot) {
        events.hurt.emit(bullets.id[bullet], bullets.x[bullet], bullets.y[bullet], pilot, bullets.damage[bullet]);
        damage.toPilot(pilot, bullets.damage[bullet]);
        afflictions.inflict(pilot, bullets.affliction[bullet], bullets.afflictionTicks[bullet]);
    }
}
