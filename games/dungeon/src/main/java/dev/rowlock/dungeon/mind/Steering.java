package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.sim.math.Fixed;

/**
 * Turns a stance into a move. Only a chase or a flight goes where the quarry is out of sight: any other move that did
 * would become a chase, and the enemy would dither at the corner and never fire.
 */
public final class Steering {
    private static final int FLANK_SLANT = Fixed.TURN / 6;
    private static final int FEELER = Fixed.ONE;
    private static final int SWERVE = Fixed.TURN / 8;
    private static final int MAX_SWERVES = 2;
    private static final int PANIC = Fixed.ratio(13, 10);

    private final Enemies enemies;
    private final Land land;
    private final Walking walking;
    private final Routes routes;
    private final Lair lair;
    private final Slots slots;

    Steering(Enemies enemies, Land land, Walking walking, Routes routes, Lair lair, Slots slots) {
        this.enemies = enemies;
        this.land = land;
        this.walking = walking;
        this.routes = routes;
        this.lair = lair;
        this.slots = slots;
    }

    /** Puts an enemy in a stance, and sets it moving accordingly. */
    public void adopt(int enemy, Stance stance) {
        enemies.setStance(enemy, stance);
        switch (stance) {
            case IDLE, DORMANT, ATTACK -> walking.stand(enemy);
            case CHASE -> routes.chase(enemy);
            case STRAFE -> strafe(enemy);
            case FLANK -> flank(enemy);
            case SURROUND -> surround(enemy);
            case RETREAT -> walkIfOpen(enemy, wayOut(enemy));
            case FLEE -> walking.walk(enemy, wayOut(enemy), Fixed.mul(walking.stride(enemy), PANIC));
        }
    }

    /** The direction nearest to straight away from its quarry in which an enemy has room to go. */
    public int wayOut(int enemy) {
        int away = toQuarry(enemy) + Fixed.HALF_TURN;
        for (int swerves = 0; swerves <= MAX_SWERVES; swerves++) {
            int turn = side(enemy) * swerves * SWERVE;
            if (isOpen(enemy, away + turn)) {
                return away + turn;
            }
            if (swerves > 0 && isOpen(enemy, away - turn)) {
                reverse(enemy);
                return away - turn;
            }
        }
        return away;
    }

    /** The direction across the line to its quarry in which an enemy circles, which it reverses at a wall. */
    public int wayRound(int enemy) {
        if (!isOpen(enemy, toQuarry(enemy) + side(enemy) * Fixed.QUARTER_TURN)) {
            reverse(enemy);
        }
        return toQuarry(enemy) + side(enemy) * Fixed.QUARTER_TURN;
    }

    private void strafe(int enemy) {
        walkIfOpen(enemy, wayRound(enemy));
    }

    private void walkIfOpen(int enemy, int heading) {
        walking.walk(enemy, heading, isOpen(enemy, heading) ? walking.stride(enemy) : 0);
    }

    private void flank(int enemy) {
        long distance = enemies.distanceSquared(enemy, enemies.quarryX[enemy], enemies.quarryY[enemy]);
        boolean isNearEnough = distance <= Fixed.square(enemies.spec(enemy).circleDistance());
        int heading = toQuarry(enemy) + side(enemy) * (isNearEnough ? Fixed.QUARTER_TURN : FLANK_SLANT);
        if (isOpen(enemy, heading) && !routes.isCutOff(enemy)) {
            walking.walk(enemy, heading, walking.stride(enemy));
        } else {
            closeIn(enemy);
        }
    }

    private void surround(int enemy) {
        if (!slots.claim(enemy)) {
            strafe(enemy);
            return;
        }
        int x = enemies.quarryX[enemy] + Polar.x(slots.angle(enemy), slots.distance(enemy));
        int y = enemies.quarryY[enemy] + Polar.y(slots.angle(enemy), slots.distance(enemy));
        if (walking.isClear(enemy, x - enemies.x[enemy], y - enemies.y[enemy]) && seesQuarryFrom(enemy, x, y)) {
            walking.walkTo(enemy, x, y);
        } else {
            closeIn(enemy);
        }
    }

    /** Gives up a place that a wall is in the way of. */
    private void closeIn(int enemy) {
        enemies.slot[enemy] = 0;
        long distance = enemies.distanceSquared(enemy, enemies.quarryX[enemy], enemies.quarryY[enemy]);
        adopt(enemy, distance > Fixed.square(enemies.spec(enemy).circleDistance()) ? Stance.CHASE : Stance.STRAFE);
    }

    private boolean isOpen(int enemy, int heading) {
        int dx = Polar.x(heading, FEELER);
        int dy = Polar.y(heading, FEELER);
        int x = enemies.x[enemy] + dx;
        int y = enemies.y[enemy] + dy;
        return lair.admits(enemy, x, y)
                && walking.isClear(enemy, dx, dy)
                && (enemies.stance(enemy) == Stance.FLEE || seesQuarryFrom(enemy, x, y));
    }

    private boolean seesQuarryFrom(int enemy, int x, int y) {
        int z = land.footing(x, y, enemies.z[enemy]);
        return land.sees(x, y, z, enemies.quarryX[enemy], enemies.quarryY[enemy], enemies.quarryZ[enemy]);
    }

    private int toQuarry(int enemy) {
        return enemies.bearing(enemy, enemies.quarryX[enemy], enemies.quarryY[enemy]);
    }

    private int side(int enemy) {
        return enemies.is(enemy, Mark.LEFTWARD) ? 1 : -1;
    }

    private void reverse(int enemy) {
        enemies.mark(enemy, Mark.LEFTWARD, !enemies.is(enemy, Mark.LEFTWARD));
    }
}
