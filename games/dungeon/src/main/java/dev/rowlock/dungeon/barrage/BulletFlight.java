package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.combat.Damage;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.space.Sweep;
import dev.rowlock.sim.space.TileMap;

/** Sweeps each bullet against the walls and the pilots, and spends it on whichever comes first. */
public final class BulletFlight implements Runnable {
    private final Bullets bullets;
    private final Pilots pilots;
    private final TileMap map;
    private final Damage damage;
    private final GameEvents events;

    /** Works on the given tables. */
    public BulletFlight(Bullets bullets, Pilots pilots, TileMap map, Damage damage, GameEvents events) {
        this.bullets = bullets;
        this.pilots = pilots;
        this.map = map;
        this.damage = damage;
        this.events = events;
    }

    @Override
    public void run() {
        int exposed = exposedPilots();
        for (int bullet = bullets.size() - 1; bullet >= 0; bullet--) {
            int wallFraction = bullets.wallFraction(bullet, map);
            int pilot = firstPilotHit(bullet, exposed, wallFraction);
            if (pilot != Pilots.NOBODY) {
                strike(bullet, pilot);
                exposed = exposedPilots();
            }
            if (pilot != Pilots.NOBODY || wallFraction != Sweep.MISS || !bullets.flyOn(bullet)) {
                bullets.remove(bullet);
            }
        }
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
            if (fraction < earliest) {
                earliest = fraction;
                first = pilot;
            }
        }
        return first;
    }

    private void strike(int bullet, int pilot) {
        events.hurt.emit(bullets.id[bullet], bullets.x[bullet], bullets.y[bullet], pilot, bullets.damage[bullet]);
        damage.toPilot(pilot, bullets.damage[bullet]);
    }
}
