package dev.rowlock.dungeon.role;

import dev.rowlock.dungeon.combat.Guard;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Role;
import dev.rowlock.sim.math.Fixed;

/** Puts a shield in the way of blows from its bearer's front, and leaves a dummy its last point of health. */
public record RoleGuard(Enemies enemies) implements Guard {
    @Override
    public int soften(int enemy, int amount, int fromX, int fromY) {
        Role role = enemies.breed(enemy).role;
        if (role instanceof Role.ShieldBearer shield) {
            int offFront = Fixed.angleDifference(enemies.facing[enemy], enemies.bearing(enemy, fromX, fromY));
            boolean isCovered = Math.abs(offFront) <= Fixed.angleOfDegrees(shield.arcDegrees()) / 2;
            return isCovered ? amount - Fixed.mul(amount, shield.share()) : amount;
        }
        return role instanceof Role.Dummy ? Math.min(amount, enemies.hp[enemy] - 1) : amount;
    }
}
