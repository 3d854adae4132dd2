package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.combat.Passers;
import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.drone.DroneSpec.Aura;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** What a drone does from its launch to its end. It outlasts a pilot who goes down. */
record Sortie(Core core, DronesSpec spec, Squadron squadron, Passers passers, Stasis stasis, DroneEvents events) {
    /** Auras work in pulses, since each must look for walls. */
    private static final int PULSES_PER_SECOND = 6;

    void fly() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (squadron.isOut(pilot)) {
                fly(pilot, squadron.spec(pilot));
            }
        }
    }

    void stopBullets() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (squadron.isOut(pilot)) {
                stopBullets(pilot);
            }
        }
    }

    /** Takes a pilot's drone away, without its blast. */
    void recall(int pilot) {
        squadron.clearRow(pilot);
        core.lures.clearRow(pilot);
    }

    void recallAll() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            recall(pilot);
        }
    }

    private void fly(int pilot, DroneSpec drone) {
        move(pilot);
        int x = squadron.x[pilot];
        int y = squadron.y[pilot];
        core.lures.x[pilot] = x;
        core.lures.y[pilot] = y;
        core.lures.reach[pilot] = drone.lureRange();
        if (squadron.ticksLeft[pilot] % (Ticks.PER_SECOND / PULSES_PER_SECOND) == 0) {
            pulse(pilot, drone, x, y);
        }
        if (--squadron.ticksLeft[pilot] == 0 || squadron.hitsLeft[pilot] == 0) {
            events.ended.emit(pilot, x, y, squadron.kind[pilot]);
            recall(pilot);
            if (drone.blast().isPresent()) {
                drone.blast().get().detonate(core, pilot, x, y, core.stage.land.groundAt(x, y));
            }
        }
    }

    private void move(int pilot) {
        int stride = Math.min(Ticks.shareOf(spec.launch().speed()), squadron.rangeLeft[pilot]);
        if (stride > 0) {
            squadron.rangeLeft[pilot] -= stride;
            int heading = squadron.heading[pilot];
            core.stage.map.slide(
                    squadron.x, squadron.y, pilot, Polar.x(heading, stride), Polar.y(heading, stride), spec.radius());
        }
    }

    private void pulse(int pilot, DroneSpec drone, int x, int y) {
        if (drone.web().isPresent()) {
            Aura web = drone.web().get();
            web(pilot, x, y, core.stage.land.groundAt(x, y), web.radius(), web.perSecond() / PULSES_PER_SECOND);
        }
        if (drone.mend().isPresent()) {
            mend(pilot, drone.mend().get(), x, y);
        }
    }

    void web(int pilot, int x, int y, int z, int radius, int slowness) {
        for (int enemy = 0; enemy < core.enemies.size(); enemy++) {
            if (Blast.reaches(core, pilot, enemy, x, y, z, radius)) {
                stasis.web(enemy, slowness);
            }
        }
    }

    private void mend(int owner, Aura mend, int x, int y) {
        Pilots pilots = core.pilots;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)
                    && (pilot == owner || core.mode != Mode.ARENA)
                    && pilots.distanceSquared(pilot, x, y) <= Fixed.square(mend.radius())
                    && core.stage.land.meetsGround(pilots.z[pilot], x, y)
                    && core.stage.map.lineOfSight(x, y, pilots.x[pilot], pilots.y[pilot])) {
                pilots.heal(pilot, Scale.amount(pilots.maxHp(pilot), mend.perSecond() / PULSES_PER_SECOND));
            }
        }
    }

    /** No bullet is fast enough to cross a drone's middle between two ticks, so they need no sweep. */
    private void stopBullets(int pilot) {
        int x = squadron.x[pilot];
        int y = squadron.y[pilot];
        int hitsBefore = squadron.hitsLeft[pilot];
        Projectiles bullets = passers.table;
        for (int i = passers.find(x, y, spec.radius()) - 1; i >= 0 && squadron.hitsLeft[pilot] > 0; i--) {
            int bullet = passers.row(i);
            if (Fixed.lengthSquared(bullets.x[bullet] - x, bullets.y[bullet] - y)
                            <= Fixed.square(spec.radius() + bullets.radius[bullet])
                    && core.stage.land.meetsGround(bullets.z[bullet], x, y)) {
                bullets.remove(bullet);
                squadron.hitsLeft[pilot]--;
            }
        }
        if (squadron.hitsLeft[pilot] < hitsBefore) {
            events.struck.emit(pilot, x, y);
        }
    }
}
