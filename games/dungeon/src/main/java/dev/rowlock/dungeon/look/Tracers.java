package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;

/** Draws what flies. Ours are thin streaks in a pilot's colour; theirs are solid, round, red and on top. */
final class Tracers {
    private static final long FAST_STRIDE_SQUARED = Fixed.square(Ticks.shareOf(Fixed.ratio(15, 2)));
    private static final long SLOW_STRIDE_SQUARED = Fixed.square(Ticks.shareOf(Fixed.ratio(9, 2)));
    private static final int FAST_COLOR = 0xFF6A2B;
    private static final int COLOR = 0xFF2E55;
    private static final int SLOW_COLOR = 0xFF3DC8;

    /** A bullet looks larger than it is, so that a near miss feels like skill and a hit never feels unfair. */
    private static final float BULLET_ENLARGEMENT = 1.3f;

    private static final float SHOT_THINNING = 0.75f;

    private final Shots shots;
    private final Bullets bullets;
    private final Batch<Glow> streaks;
    private final Batch<Glow> orbs;

    Tracers(World world, Scene scene) {
        shots = world.shots();
        bullets = world.bullets();
        streaks = scene.declare(new Glow('\'', 3.5f, false), shots.capacity()).showing("shots");
        orbs = scene.declare(new Glow('o', 1, true), bullets.capacity()).showing("bullets");
    }

    void draw() {
        for (int shot = 0; shot < shots.size(); shot++) {
            streaks.add(shots.id[shot], shots.x[shot], shots.y[shot])
                    .facing(Fixed.atan2(shots.vy[shot], shots.vx[shot]))
                    .scale(Units.tiles(shots.radius[shot]) * SHOT_THINNING)
                    .tint(Colors.ofPilot(shots.pilot[shot]))
                    .row(shot);
        }
        for (int bullet = 0; bullet < bullets.size(); bullet++) {
            orbs.add(bullets.id[bullet], bullets.x[bullet], bullets.y[bullet])
                    .scale(Units.tiles(bullets.radius[bullet]) * BULLET_ENLARGEMENT)
                    .tint(colorOfSpeed(bullet))
                    .row(bullet);
        }
    }

    private int colorOfSpeed(int bullet) {
        long strideSquared = Fixed.lengthSquared(bullets.vx[bullet], bullets.vy[bullet]);
        if (strideSquared > FAST_STRIDE_SQUARED) {
            return FAST_COLOR;
        }
        return strideSquared < SLOW_STRIDE_SQUARED ? SLOW_COLOR : COLOR;
    }
}
