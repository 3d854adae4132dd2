package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Grid;

/** Wakes enemies and lets them rest. In the arena they never rest, and in the hub they never wake. */
public final class Vigil {
    /** A hunter that is this far from every pilot gives up. It is past the longest notice in a cavern. */
    private static final int FORGET_RANGE = Fixed.of(24);

    private static final int ALARM_RANGE = Fixed.of(4);
    private static final int MAX_ALARMED = 32;

    /** An enemy, whose id is the source, woke on a floor. */
    public final EventType roused;

    private final Enemies enemies;
    private final Pilots pilots;
    private final Stage stage;
    private final Grid grid;
    private final Quarry quarry;
    private final Routes routes;

    @Derived
    private final int[] neighbours = new int[MAX_ALARMED];

    Vigil(Core core, Quarry quarry, Routes routes) {
        this.routes = routes;
        this.quarry = quarry;
        enemies = core.enemies;
        pilots = core.pilots;
        stage = core.stage;
        grid = core.enemyGrid;
        roused = GameEvents.located(core.rules, "roused").enumerated("kind", enemies.kinds.ids());
    }

    /** How far an idle enemy of a kind notices a pilot from in this place, in tiles. */
    public int noticeRange(int kind) {
        return Fixed.mul(enemies.breedOfKind(kind).noticeRange, stage.noticeFactor.get());
    }

    /** Sets an idle or dormant hostile hunting. */
    public void rouse(int enemy) {
        if (!enemies.isAwake(enemy) && enemies.breed(enemy).isHostile()) {
            enemies.setStance(enemy, Stance.CHASE);
            enemies.mark(enemy, Mark.LEFTWARD, enemies.id[enemy] % 2 == 0);
            if (stage.kind() == Stage.Kind.FLOOR) {
                roused.emit(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy], enemies.kind[enemy]);
            }
        }
    }

    /** Rouses the idle enemies that are close to one and can see it, apart from bosses. */
    public void raiseAlarm(int enemy) {
        int count = grid.overlapping(enemies.x[enemy], enemies.y[enemy], ALARM_RANGE, neighbours);
        for (int i = 0; i < count; i++) {
            int other = neighbours[i];
            if (enemies.stance(other) == Stance.IDLE
                    && enemies.boss[other] == 0
                    && stage.land.sees(
                            enemies.x[enemy],
                            enemies.y[enemy],
                            enemies.z[enemy],
                            enemies.x[other],
                            enemies.y[other],
                            enemies.z[other])) {
                rouse(other);
            }
        }
    }

    /** Wakes a sleeper that has cause to, and returns whether the enemy is awake. */
    boolean keep(int enemy) {
        if (!enemies.isAwake(enemy)) {
            if (stage.kind() == Stage.Kind.ARENA) {
                rouse(enemy);
            } else if (stage.kind() == Stage.Kind.FLOOR && isDisturbed(enemy)) {
                rouse(enemy);
                raiseAlarm(enemy);
            }
        }
        return enemies.isAwake(enemy);
    }

    /** Whether a hunter goes back to rest, rather than after a quarry that it has just chosen. */
    boolean givesUp(int enemy) {
        return enemies.target[enemy] == Pilots.NOBODY && (hasLostTrail(enemy) || isBaffled(enemy));
    }

    private boolean hasLostTrail(int enemy) {
        return stage.kind() != Stage.Kind.ARENA && !isOnTrail(enemy, enemies.quarryX[enemy], enemies.quarryY[enemy]);
    }

    /** Rather than press against a ledge or lava for ever, a hunter rests. A wounded one would only wake again. */
    private boolean isBaffled(int enemy) {
        return stage.kind() == Stage.Kind.FLOOR
                && enemies.hp[enemy] == enemies.maxHp[enemy]
                && enemies.stance(enemy) == Stance.CHASE
                && routes.isStranded(enemy);
    }

    private boolean isDisturbed(int enemy) {
        int pilot = pilots.nearestLiving(enemies.x[enemy], enemies.y[enemy]);
        if (pilot == Pilots.NOBODY || !isOnTrail(enemy, pilots.x[pilot], pilots.y[pilot])) {
            return false;
        }
        boolean isDormant = enemies.stance(enemy) == Stance.DORMANT;
        int range = isDormant ? enemies.breed(enemy).wakeRange : noticeRange(enemies.kind[enemy]);
        return enemies.hp[enemy] < enemies.maxHp[enemy] || quarry.seesAnyPilot(enemy, range);
    }

    private boolean isOnTrail(int enemy, int x, int y) {
        return enemies.distanceSquared(enemy, x, y) <= Fixed.square(FORGET_RANGE);
    }
}
