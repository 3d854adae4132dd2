package dev.rowlock.dungeon.look.foes;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.emitter.Emitter;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.mind.Quarry;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;

/** Draws enemies' bullets, in flight and as they gather at the muzzle: solid, round, on top and over the fog. */
final class Tracers {
    private static final long FAST_STRIDE_SQUARED = Fixed.square(Ticks.shareOf(Fixed.ratio(15, 2)));
    private static final long SLOW_STRIDE_SQUARED = Fixed.square(Ticks.shareOf(Fixed.ratio(9, 2)));
    private static final int FAST_COLOR = 0xFF6A2B;
    private static final int COLOR = 0xFF2E55;
    private static final int SLOW_COLOR = 0xFF3DC8;
    private static final int MAX_GATHERING = 8192;
    private static final int IDS_PER_SHOOTER = 64;

    /** A bullet looks larger than it is, so that a near miss feels like skill and a hit never feels unfair. */
    private static final float BULLET_ENLARGEMENT = 1.3f;

    private final Bullets bullets;
    private final Enemies enemies;
    private final Quarry quarry;
    private final EnemyFigures figures;
    private final Batch<Glow> gathering;
    private final Batch<Glow> orbs;

    Tracers(World world, Scene scene, EnemyFigures figures) {
        this.figures = figures;
        bullets = world.foes().bullets;
        enemies = world.enemies();
        quarry = world.foes().minds.quarry;
        gathering = scene.declare(new Glow('.', 1, false), MAX_GATHERING).overFog();
        orbs = scene.declare(new Glow('o', 1, true), bullets.capacity())
                .showing("bullets")
                .threatening()
                .overFog();
    }

    void draw() {
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            float windUp = figures.windUp(enemy);
            if (windUp > 0) {
                gather(enemy, windUp);
            }
        }
        for (int bullet = 0; bullet < bullets.size(); bullet++) {
            int color = colorOfSpeed(Fixed.lengthSquared(bullets.vx[bullet], bullets.vy[bullet]));
            orbs.add(bullets.id[bullet], bullets.x[bullet], bullets.y[bullet])
                    .at(bullets.z[bullet])
                    .scale(Units.tiles(bullets.radius[bullet]) * BULLET_ENLARGEMENT)
                    .tint(Anatomy.colorOfAttack(bullets.affliction[bullet], color))
                    .row(bullet);
        }
    }

    private void gather(int enemy, float windUp) {
        int volley = enemies.volley[enemy];
        Emitter emitter = enemies.form(enemy).routine().emitterOf(volley);
        int aim = quarry.bearing(enemy);
        int color = colorOfSpeed(Fixed.square(Ticks.shareOf(emitter.bulletSpeed())));
        // Clear of the model, which is drawn larger than the body.
        int reach = enemies.radius[enemy] * 3 / 2;
        for (int bullet = 0; bullet < emitter.pattern().bullets(); bullet++) {
            int heading = emitter.pattern().heading(aim, volley, bullet);
            gathering
                    .add(
                            enemies.id[enemy] * IDS_PER_SHOOTER + bullet,
                            enemies.x[enemy] + emitter.muzzleX(heading, volley, bullet, reach),
                            enemies.y[enemy] + emitter.muzzleY(heading, volley, bullet, reach))
                    .at(enemies.z[enemy])
                    .scale(Units.tiles(emitter.bulletRadius()) * (0.8f + 0.8f * windUp))
                    .tint(color);
        }
    }

    private static int colorOfSpeed(long strideSquared) {
        if (strideSquared > FAST_STRIDE_SQUARED) {
            return FAST_COLOR;
        }
        return strideSquared < SLOW_STRIDE_SQUARED ? SLOW_COLOR : COLOR;
    }
}
