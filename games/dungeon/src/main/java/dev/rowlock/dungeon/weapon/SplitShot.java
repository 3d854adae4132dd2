package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.TileMap;
import dev.rowlock.sim.state.Table;

/** Gives a splitting shot two children, 45 degrees to either side, on the far side of what it hit. */
public record SplitShot(WeaponSpec weapon, Shots shots, Enemies enemies, TileMap map) implements HitEffect {
    private static final int CHILD_ANGLE = Fixed.TURN / 8;

    @Override
    public void onHit(int shot, int enemy) {
        if (shots.splits[shot] == 0) {
            return;
        }
        int heading = Fixed.atan2(shots.vy[shot], shots.vx[shot]);
        int clearance = enemies.radius[enemy] + shots.radius[shot];
        int x = enemies.x[enemy] + Polar.x(heading, clearance);
        int y = enemies.y[enemy] + Polar.y(heading, clearance);
        if (map.lineOfSight(enemies.x[enemy], enemies.y[enemy], x, y)) {
            bear(shot, enemy, x, y, heading - CHILD_ANGLE);
            bear(shot, enemy, x, y, heading + CHILD_ANGLE);
        }
    }

    private void bear(int parent, int enemy, int x, int y, int heading) {
        int child = shots.spawn(x, y, shots.radius[parent], Scale.amount(shots.damage[parent], weapon.childDamage()));
        if (child != Table.NO_ROW) {
            shots.launch(child, heading, Fixed.length(shots.vx[parent], shots.vy[parent]), weapon.range());
            shots.pilot[child] = shots.pilot[parent];
            shots.splits[child] = shots.splits[parent] - 1;
            shots.spared[child] = enemies.id[enemy];
        }
    }
}
