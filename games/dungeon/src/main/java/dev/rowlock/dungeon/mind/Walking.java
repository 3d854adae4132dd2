package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Relief;

/** Sets enemies off in straight lines, and tells where those are open. */
public final class Walking {
    private static final int ARRIVED = Fixed.ratio(1, 16);

    private final Enemies enemies;
    private final Land land;

    Walking(Enemies enemies, Land land) {
        this.enemies = enemies;
        this.land = land;
    }

    /** Stops an enemy. */
    public void stand(int enemy) {
        walk(enemy, 0, 0);
    }

    /** Walks no faster than gets it there by its next thought. Returns false, and stands, if it is there. */
    boolean walkTo(int enemy, int x, int y) {
        int distance = Fixed.length(x - enemies.x[enemy], y - enemies.y[enemy]);
        int stride = distance < ARRIVED ? 0 : Math.min(stride(enemy), distance / Enemies.THINK_EVERY_TICKS);
        walk(enemy, enemies.bearing(enemy, x, y), stride);
        return distance >= ARRIVED;
    }

    void walk(int enemy, int heading, int stride) {
        enemies.mark(enemy, Mark.FLOWING, false);
        setOff(enemy, heading, stride);
    }

    /** Leaves an enemy that follows the flow field doing so. */
    void setOff(int enemy, int heading, int stride) {
        enemies.vx[enemy] = Polar.x(heading, stride);
        enemies.vy[enemy] = Polar.y(heading, stride);
    }

    boolean isClear(int enemy, int dx, int dy) {
        return endOfWalk(enemy, dx, dy) != Relief.SKY;
    }

    boolean leadsStraightTo(int enemy, int x, int y, int z) {
        return Land.meets(endOfWalk(enemy, x - enemies.x[enemy], y - enemies.y[enemy]), z);
    }

    private int endOfWalk(int enemy, int dx, int dy) {
        return land.relief.walk(
                enemies.x[enemy], enemies.y[enemy], enemies.z[enemy], dx, dy, enemies.radius[enemy], Land.WARY);
    }

    int stride(int enemy) {
        return Ticks.shareOf(Fixed.mul(enemies.breed(enemy).speed, enemies.pace[enemy]));
    }
}
