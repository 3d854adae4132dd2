package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.emitter.Emitter;
import dev.rowlock.dungeon.emitter.Pattern;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Table;

/** Fires the next volley of each enemy that is ready and has a pilot in sight and in range. */
public record EnemyFire(Enemies enemies, Pilots pilots, Bullets bullets, TileMap map, GameEvents events)
        implements Runnable {
    @Override
    public void run() {
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            enemies.cooldownTicks[enemy] = Ticks.countDown(enemies.cooldownTicks[enemy]);
            int pilot = enemies.target[enemy];
            if (enemies.cooldownTicks[enemy] == 0 && pilot != Pilots.NOBODY && enemies.isAlive(enemy)) {
                fireIfInRange(enemy, pilot);
            }
        }
    }

    private void fireIfInRange(int enemy, int pilot) {
        int x = enemies.x[enemy];
        int y = enemies.y[enemy];
        Emitter emitter = enemies.spec(enemy).emitterOf(enemies.volley[enemy]);
        if (!pilots.isAlive(pilot) || pilots.distanceSquared(pilot, x, y) > Fixed.square(emitter.range())) {
            return;
        }
        int aim = Fixed.atan2(pilots.y[pilot] - y, pilots.x[pilot] - x);
        int volley = enemies.volley[enemy]++;
        Pattern pattern = emitter.pattern();
        for (int bullet = 0; bullet < pattern.bullets(); bullet++) {
            fireBullet(enemy, emitter, pattern.heading(aim, volley, bullet), pattern.sideOffset(volley, bullet));
        }
        enemies.cooldownTicks[enemy] = enemies.spec(enemy).ticksAfter(volley);
        events.volley.emit(enemies.id[enemy], x, y, enemies.kind[enemy]);
    }

    private void fireBullet(int enemy, Emitter emitter, int heading, int sideOffset) {
        int side = heading + Fixed.QUARTER_TURN;
        int toMuzzleX = Polar.x(heading, enemies.radius[enemy]) + Polar.x(side, sideOffset);
        int toMuzzleY = Polar.y(heading, enemies.radius[enemy]) + Polar.y(side, sideOffset);
        int x = enemies.x[enemy];
        int y = enemies.y[enemy];
        if (!map.lineOfSight(x, y, x + toMuzzleX, y + toMuzzleY)) {
            return;
        }
        int damage = Scale.amount(emitter.damage(), enemies.power[enemy]);
        int bullet = bullets.spawn(x + toMuzzleX, y + toMuzzleY, emitter.bulletRadius(), damage);
        if (bullet != Table.NO_ROW) {
            bullets.launch(bullet, heading, Ticks.shareOf(emitter.bulletSpeed()), emitter.range());
        }
    }
}
