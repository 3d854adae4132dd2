package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Breed;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.enemy.Role;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Relief;
import dev.rowlock.sim.space.Separation;

/** Moves enemies the way they steer and are shoved, apart from each other and along walls, ledges and lava. They pass through pilots. */
public final class EnemyMovement implements Runnable {
    private static final int PUSH_SHARE_OF_OVERLAP = Fixed.ratio(1, 8);
    private static final int MAX_PUSH = Fixed.ratio(1, 16);

    private final Enemies enemies;
    private final Relief relief;
    private final Routes routes;
    private final Lair lair;
    private final Separation separation;

    /** The enemies' grid must hold them as they stand when this runs. */
    public EnemyMovement(Core core, Minds minds) {
        enemies = core.enemies;
        relief = core.stage.land.relief;
        routes = minds.routes;
        lair = minds.lair;
        separation = new Separation(core.enemyGrid, PUSH_SHARE_OF_OVERLAP, MAX_PUSH, core.rules.helper());
    }

    @Override
    public void run() {
        int enemy = nextMover(0);
        if (enemy < enemies.size()) {
            separation.update();
        }
        for (; enemy < enemies.size(); enemy = nextMover(enemy + 1)) {
            move(enemy);
        }
    }

    private int nextMover(int from) {
        int enemy = from;
        while (enemy < enemies.size()
                && !enemies.isAwake(enemy)
                && (enemies.shoveX[enemy] | enemies.shoveY[enemy]) == 0) {
            enemy++;
        }
        return enemy;
    }

    private void move(int enemy) {
        if (enemies.is(enemy, Mark.FLOWING)) {
            routes.followFlow(enemy);
        }
        Breed breed = enemies.breed(enemy);
        int vigour = Math.max(Fixed.ONE - enemies.slowness[enemy], 0);
        enemies.facing[enemy] =
                Fixed.turnToward(enemies.facing[enemy], enemies.gaze[enemy], Fixed.mul(breed.turn, vigour));
        int dx = Fixed.mulDiv(enemies.vx[enemy], vigour, Fixed.ONE) + spendShove(enemies.shoveX, enemy);
        int dy = Fixed.mulDiv(enemies.vy[enemy], vigour, Fixed.ONE) + spendShove(enemies.shoveY, enemy);
        if (enemies.boss[enemy] != 0) {
            slideWithinLair(enemy, dx, dy);
        } else if (breed.role instanceof Role.Flyer) {
            slide(enemy, dx, dy);
        } else if (breed.isHostile()) {
            slide(enemy, dx + separation.pushX(enemy), dy + separation.pushY(enemy));
        }
    }

    private static int spendShove(int[] shove, int enemy) {
        int move = shove[enemy];
        shove[enemy] = move * (Enemies.SHOVE_REACH_IN_TICKS - 1) / Enemies.SHOVE_REACH_IN_TICKS;
        return move;
    }

    private void slideWithinLair(int enemy, int dx, int dy) {
        int x = enemies.x[enemy];
        int y = enemies.y[enemy];
        if (!lair.admits(enemy, x, y)) {
            slide(enemy, dx, dy);
            return;
        }
        slide(enemy, lair.confineX(enemy, x + dx) - x, lair.confineY(enemy, y + dy) - y);
        // A corner can turn a move outward.
        if (!lair.admits(enemy, enemies.x[enemy], enemies.y[enemy])) {
            enemies.x[enemy] = x;
            enemies.y[enemy] = y;
        }
    }

    private void slide(int enemy, int dx, int dy) {
        relief.slide(enemies.x, enemies.y, enemy, enemies.z[enemy], dx, dy, enemies.radius[enemy], Land.WARY);
    }
}
