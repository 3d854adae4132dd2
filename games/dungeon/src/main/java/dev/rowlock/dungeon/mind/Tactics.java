package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.enemy.Role;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Chooses the stance of an enemy that has its quarry in sight. */
record Tactics(Enemies enemies, Pilots pilots, Quarry quarry, Slots slots) {
    private static final int BACK_OFF_SHARE_OF_RANGE = Fixed.ratio(55, 100);
    private static final int NEAREST_POST_SHARE_OF_RANGE = Fixed.ratio(70, 100);
    private static final int FLANK_BEYOND = Fixed.TURN / 6;
    private static final int STALK_RANGE = Fixed.of(8);

    Stance choose(int enemy) {
        int range =
                enemies.form(enemy).routine().emitterOf(enemies.volley[enemy]).range();
        int post = Math.min(enemies.spec(enemy).circleDistance(), range);
        return switch (enemies.breed(enemy).tactic) {
            case SKIRMISHER -> skirmish(enemy);
            case CHARGER -> quarry.isWithin(enemy, post) ? Stance.ATTACK : Stance.CHASE;
            case RANGED -> snipe(enemy, range, post);
            case STALKER -> stalk(enemy, range, post);
        };
    }

    private Stance skirmish(int enemy) {
        if (!quarry.isWithin(enemy, Slots.CLAIM_RANGE)) {
            enemies.slot[enemy] = 0;
            return Stance.CHASE;
        }
        if (!slots.claim(enemy)) {
            return Stance.STRAFE;
        }
        if (standsToFire(enemy)) {
            return Stance.ATTACK;
        }
        return turnsToward(enemy, slots.angle(enemy)) ? Stance.FLANK : Stance.SURROUND;
    }

    private Stance snipe(int enemy, int range, int post) {
        if (quarry.isWithin(enemy, Fixed.mul(range, BACK_OFF_SHARE_OF_RANGE))) {
            return Stance.RETREAT;
        }
        if (!quarry.isWithin(enemy, Math.max(post, Fixed.mul(range, NEAREST_POST_SHARE_OF_RANGE)))) {
            return Stance.CHASE;
        }
        return standsToFire(enemy) ? Stance.ATTACK : Stance.STRAFE;
    }

    private Stance stalk(int enemy, int range, int post) {
        if (!quarry.isWithin(enemy, STALK_RANGE)) {
            return Stance.CHASE;
        }
        if (enemies.cooldownTicks[enemy] > 2 * Warning.TICKS) {
            return Stance.RETREAT;
        }
        if (quarry.isWithin(enemy, post)) {
            return Stance.ATTACK;
        }
        int back = pilots.aim[enemies.target[enemy]] + Fixed.HALF_TURN;
        return !quarry.isWithin(enemy, range) && turnsToward(enemy, back) ? Stance.FLANK : Stance.CHASE;
    }

    private boolean standsToFire(int enemy) {
        return enemies.isFiring(enemy) && !(enemies.breed(enemy).role instanceof Role.Flyer);
    }

    /** If a direction from the quarry is far round from the enemy, sets it circling that way. */
    private boolean turnsToward(int enemy, int direction) {
        int turn = Fixed.angleDifference(quarry.bearing(enemy) + Fixed.HALF_TURN, direction);
        boolean isFar = Math.abs(turn) > FLANK_BEYOND;
        if (isFar) {
            enemies.mark(enemy, Mark.LEFTWARD, turn < 0);
        }
        return isFar;
    }
}
