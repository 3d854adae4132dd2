package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.skill.Blocks;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Sweep;

/** Raises a bot's block for a bullet that is about to hit, and lowers it once it can reflect no more. */
final class Blocker {
    /** So near that the next decision would come too late. */
    private static final int IMMINENT_TICKS = 6;

    private final World world;
    private final int pilot;
    private final Foresight foresight;
    private final int holdTicks;
    private final Timer cycle;
    private int stepX;
    private int stepY;

    Blocker(World world, int pilot, Foresight foresight) {
        this.world = world;
        this.pilot = pilot;
        this.foresight = foresight;
        Blocks blocks = world.classes().blocks;
        holdTicks = Ticks.of(blocks.spec.perfectSeconds());
        cycle = new Timer(world, holdTicks + IMMINENT_TICKS + Ticks.of(blocks.spec.restSeconds()));
    }

    boolean wantsBlock() {
        if (!cycle.isRunning() && isAboutToBeHit()) {
            cycle.start();
        }
        return cycle.elapsedTicks() < holdTicks;
    }

    private boolean isAboutToBeHit() {
        if (!world.core().damage.reaches(pilot)) {
            return false;
        }
        int stride = world.pilots().conditions.canMove(pilot) ? world.pilots().stride(pilot) : 0;
        stepX = Fixed.mul(world.controls().moveX.get(pilot), stride);
        stepY = Fixed.mul(world.controls().moveY.get(pilot), stride);
        Bullets bullets = world.foes().bullets;
        for (int bullet = 0; bullet < bullets.size(); bullet++) {
            if (isImminent(bullets, bullet)) {
                return true;
            }
        }
        Shots shots = world.arsenal().shots;
        for (int shot = 0; world.versus().isPresent() && shot < shots.size(); shot++) {
            if (shots.pilot[shot] != pilot && isImminent(shots, shot)) {
                return true;
            }
        }
        return false;
    }

    private boolean isImminent(Projectiles table, int row) {
        Pilots pilots = world.pilots();
        int contact = Sweep.circle(
                table.x[row] + table.vx[row] * foresight.delayTicks(),
                table.y[row] + table.vy[row] * foresight.delayTicks(),
                (table.vx[row] - stepX) * IMMINENT_TICKS,
                (table.vy[row] - stepY) * IMMINENT_TICKS,
                foresight.x(),
                foresight.y(),
                table.radius[row] + pilots.spec.hitRadius());
        return contact != Sweep.MISS && Land.meets(table.z[row], pilots.z[pilot]);
    }
}
