package dev.rowlock.dungeon.boss;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.BossSpec;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.mind.Minds;
import dev.rowlock.sim.math.Fixed;
import java.util.List;
import java.util.function.IntPredicate;

/** Steers each boss as its phase says, in place of a tactic. */
public record BossMovement(Enemies enemies, Stage stage, Minds minds) implements IntPredicate {
    /** Survival's arena is too large to tour, so there a boss's room is a square of this side round its quarry. */
    private static final int ROOM_IN_ARENA = Fixed.of(16);

    private static final int ARRIVED = Fixed.HALF;

    @Override
    public boolean test(int enemy) {
        BossSpec boss = enemies.breed(enemy).boss;
        if (boss == null) {
            return false;
        }
        BossSpec.Movement movement = boss.phases().get(enemies.phase[enemy]).movement();
        if (movement instanceof BossSpec.Movement.Waypoints waypoints) {
            patrol(enemy, waypoints.points());
        } else if (movement instanceof BossSpec.Movement.Hold hold) {
            hold(enemy, hold);
        } else {
            boolean isNear = minds.quarry.isSighted(enemy) && minds.quarry.isWithin(enemy, ROOM_IN_ARENA / 2);
            minds.steering.adopt(enemy, isInArena() && !isNear ? Stance.CHASE : Stance.ATTACK);
        }
        return true;
    }

    private void hold(int enemy, BossSpec.Movement.Hold hold) {
        if (!minds.quarry.isSighted(enemy) || !minds.quarry.isWithin(enemy, hold.distance() + hold.deadBand())) {
            enemies.setStance(enemy, Stance.CHASE);
            headFor(enemy, enemies.quarryX[enemy], enemies.quarryY[enemy]);
        } else if (minds.quarry.isWithin(enemy, Math.max(hold.distance() - hold.deadBand(), 0))) {
            minds.steering.adopt(enemy, Stance.RETREAT);
        } else {
            minds.steering.adopt(enemy, Stance.STRAFE);
        }
    }

    private void patrol(int enemy, List<BossSpec.Point> points) {
        BossSpec.Point point = points.get(enemies.waypoint[enemy] % points.size());
        int x = isInArena()
                ? enemies.quarryX[enemy] + Fixed.mul(point.x() - Fixed.HALF, ROOM_IN_ARENA)
                : Fixed.lerp(stage.lairLeft.get(), stage.lairRight.get(), point.x());
        int y = isInArena()
                ? enemies.quarryY[enemy] + Fixed.mul(point.y() - Fixed.HALF, ROOM_IN_ARENA)
                : Fixed.lerp(stage.lairTop.get(), stage.lairBottom.get(), point.y());
        enemies.setStance(enemy, Stance.STRAFE);
        if (!headFor(enemy, x, y) || enemies.distanceSquared(enemy, x, y) < Fixed.square(ARRIVED)) {
            enemies.waypoint[enemy] = (enemies.waypoint[enemy] + 1) % points.size();
        }
    }

    private boolean headFor(int enemy, int x, int y) {
        return minds.routes.headFor(enemy, minds.lair.confineX(enemy, x), minds.lair.confineY(enemy, y));
    }

    private boolean isInArena() {
        return stage.kind() == Stage.Kind.ARENA;
    }
}
