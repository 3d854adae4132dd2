package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.sim.space.Sweep;

/** Takes out of the air what could hurt a pilot: enemies' bullets, and in the Arena their rivals' shots. */
record Deflection(Core core, Bullets bullets, Shots shots) {
    /** Removes up to so many of those whose next move would touch a disc, and returns how many. */
    int stop(int pilot, int x, int y, int z, int radius, int limit) {
        int stopped = 0;
        for (int bullet = bullets.size() - 1; bullet >= 0 && stopped < limit; bullet--) {
            if (meets(bullets, bullet, x, y, z, radius)) {
                bullets.remove(bullet);
                stopped++;
            }
        }
        for (int shot = core.mode == Mode.ARENA ? shots.size() - 1 : -1; shot >= 0 && stopped < limit; shot--) {
            if (shots.pilot[shot] != pilot && meets(shots, shot, x, y, z, radius)) {
                shots.remove(shot);
                stopped++;
            }
        }
        return stopped;
    }

    private boolean meets(Projectiles table, int row, int x, int y, int z, int radius) {
        int radii = radius + table.radius[row];
        return Sweep.circle(table.x[row], table.y[row], table.vx[row], table.vy[row], x, y, radii) != Sweep.MISS
                && Land.meets(z, table.z[row])
                && core.stage.map.lineOfSight(x, y, table.x[row], table.y[row]);
    }
}
