package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;

/** How hard a pilot is pressed, for a bot to judge what is worth spending. */
final class Threat {
    /** The level at which a fight is worth a drone or an item. */
    static final int CROWD = 4;

    /** As far as a fight reaches, in tiles. */
    static final int NEAR = Fixed.of(8);

    private Threat() {}

    /** The enemies in sight within a distance, counted until they are a crowd. A boss or a rival is one by itself. */
    static int within(World world, int pilot, int distance) {
        Enemies enemies = world.enemies();
        int x = world.pilots().x[pilot];
        int y = world.pilots().y[pilot];
        int threat = 0;
        for (int enemy = 0; enemy < enemies.size() && threat < CROWD; enemy++) {
            if (Blast.reaches(world.core(), pilot, enemy, x, y, world.pilots().z[pilot], distance)) {
                threat += enemies.boss[enemy] != 0 || enemies.pilotOf(enemy) != Pilots.NOBODY ? CROWD : 1;
            }
        }
        return threat;
    }
}
