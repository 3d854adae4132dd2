package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.barrage.Bullets;
import dev.rowlock.dungeon.combat.Passers;
import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Mode;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.weapon.Shots;
import dev.rowlock.sim.space.Sweep;

/** Takes out of the air what could hurt a pilot: enemies' bullets, and in the Arena their rivals' shots. */
final class Deflection {
    private final Core core;
    private final Shots shots;
    private final Passers passingBullets, passingShots;

    Deflection(Core core, Bullets bullets, Shots shots) {
        this.core = core;
        this.shots = shots;
        passingBullets = new Passers(bullets);
        passingShots = new Passers(shots);
    }

    /** Removes up to so many of those whose next move would touch a disc, and returns how many. */
    int stop(int pilot, int x, int y, int z, int radius, int limit) {
        int stopped = stop(passingBullets, pilot, x, y, z, radius, limit);
        return core.mode == Mode.ARENA
                ? stopped + stop(passingShots, pilot, x, y, z, radius, limit - stopped)
                : stopped;
    }

    private int stop(Passers passers, int pilot, int x, int y, int z, int radius, int limit) {
        int stopped = 0;
        Projectiles table = passers.table;
        for (int i = passers.find(x, y, radius) - 1; i >= 0 && stopped < limit; i--) {
            int row = passers.row(i);
            boolean isOwn = table instanceof Shots && shots.pilot[row] == pilot;
            if (!isOwn && meets(table, row, x, y, z, radius)) {
                table.remove(row);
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
