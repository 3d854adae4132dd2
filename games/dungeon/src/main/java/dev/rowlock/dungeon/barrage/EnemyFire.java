package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.affliction.Afflictions;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.emitter.Emitter;
import dev.rowlock.dungeon.emitter.Routine;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.mind.Quarry;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/**
 * Fires enemies' volleys. A burst's {@link Warning} begins only with the quarry in sight and in range, and starts over
 * if the quarry gets out of sight.
 */
public record EnemyFire(Core core, Quarry quarry, Bullets bullets, Afflictions afflictions) implements Runnable {
    @Override
    public void run() {
        Enemies enemies = core.enemies;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            int ticksLeft = enemies.cooldownTicks[enemy];
            if (!quarry.isSighted(enemy) || enemies.stance(enemy) == Stance.FLEE) {
                enemies.cooldownTicks[enemy] = Math.max(ticksLeft - 1, Warning.TICKS);
            } else if (enemies.canAct(enemy) && (ticksLeft != Warning.TICKS || isInRange(enemies, enemy))) {
                enemies.cooldownTicks[enemy] = ticksLeft > 1 ? ticksLeft - 1 : fire(enemies, enemy);
            }
        }
    }

    private boolean isInRange(Enemies enemies, int enemy) {
        return quarry.isWithin(
                enemy,
                enemies.form(enemy).routine().emitterOf(enemies.volley[enemy]).range());
    }

    /** Returns the wait for the next volley. */
    private int fire(Enemies enemies, int enemy) {
        Routine routine = enemies.form(enemy).routine();
        int volley = enemies.volley[enemy]++;
        Emitter emitter = routine.emitterOf(volley);
        int aim = quarry.bearing(enemy);
        int slope = slope(enemies, enemy);
        for (int bullet = 0; bullet < emitter.pattern().bullets(); bullet++) {
            int heading = emitter.pattern().heading(aim, volley, bullet);
            int x = enemies.x[enemy] + emitter.muzzleX(heading, volley, bullet, enemies.radius[enemy]);
            int y = enemies.y[enemy] + emitter.muzzleY(heading, volley, bullet, enemies.radius[enemy]);
            if (core.stage.land.sees(enemies.x[enemy], enemies.y[enemy], enemies.z[enemy], x, y, enemies.z[enemy])) {
                loose(enemy, emitter, x, y, heading, slope);
            }
        }
        core.events.volley.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], enemies.kind[enemy]);
        int ticks = Fixed.div(routine.ticksAfter(volley), enemies.pace[enemy]);
        return Math.max(ticks, routine.opensBurst(volley + 1) ? Warning.TICKS : 1);
    }

    /** A whole volley is pitched alike, from the muzzle to the height of the quarry. */
    private int slope(Enemies enemies, int enemy) {
        int distance = Fixed.length(quarry.x(enemy) - enemies.x[enemy], quarry.y(enemy) - enemies.y[enemy]);
        return core.stage.land.slope(enemies.z[enemy], quarry.z(enemy), distance - enemies.radius[enemy]);
    }

    private void loose(int enemy, Emitter emitter, int x, int y, int heading, int slope) {
        int bullet =
                bullets.spawn(x, y, emitter.bulletRadius(), Scale.amount(emitter.damage(), core.enemies.power[enemy]));
        if (bullet == Table.NO_ROW) {
            return;
        }
        bullets.launch(bullet, heading, Ticks.shareOf(emitter.bulletSpeed()), emitter.range());
        bullets.pitch(bullet, core.enemies.z[enemy], slope);
        if (emitter.inflicts().isPresent()) {
            bullets.affliction[bullet] =
                    afflictions.carriedBy(emitter.inflicts().get());
            bullets.afflictionTicks[bullet] = emitter.inflicts().get().ticks();
        }
    }
}
