package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.FlowField;
import dev.rowlock.sim.space.PathFinder;
import dev.rowlock.sim.space.TileMap;

/**
 * Leads enemies round the walls. Those no wider than a tile share one flow field to the pilots; a wider one, or one
 * with another goal, searches for a way that has room for it. Where the land has height they climb, and one that finds
 * no way up goes as if it were flat, which brings it near enough to fire.
 */
public final class Routes {
    /** Bounds the cost of a goal that cannot be reached. */
    private static final int MAX_TILES_SEARCHED = 3000;

    private final Enemies enemies;
    private final Pilots pilots;

    private final Land land;
    private final Walking walking;
    private final Climbs climbs;
    private final FlowField flow;
    private final PathFinder paths;

    Routes(Core core, Walking walking) {
        this.walking = walking;
        enemies = core.enemies;
        pilots = core.pilots;
        TileMap map = core.stage.map;
        land = core.stage.land;
        climbs = new Climbs(core);
        flow = new FlowField(core.rules.state(), "pathGoals", map, Pilots.SEATS);
        paths = new PathFinder(map);
    }

    /** Heads for a point on the ground. Returns false, and stands, once the enemy is as near as it can get. */
    public boolean headFor(int enemy, int x, int y) {
        if (walking.leadsStraightTo(enemy, x, y, land.groundAt(x, y))) {
            return walking.walkTo(enemy, x, y);
        }
        if (climbs.concerns(enemy) && climbs.toward(enemy, x, y)) {
            return walking.walkTo(enemy, climbs.x(), climbs.y());
        }
        paths.find(enemies.x[enemy], enemies.y[enemy], x, y, enemies.radius[enemy], MAX_TILES_SEARCHED);
        while (paths.nextCorner()) {
            if (walking.walkTo(enemy, paths.cornerX(), paths.cornerY())) {
                return true;
            }
        }
        walking.stand(enemy);
        return false;
    }

    void latchGoals() {
        climbs.latchGoals();
        flow.clearGoals();
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                flow.addGoal(pilots.x[pilot], pilots.y[pilot]);
            }
        }
    }

    void update() {
        climbs.update();
        flow.update();
    }

    void chase(int enemy) {
        int x = enemies.quarryX[enemy];
        int y = enemies.quarryY[enemy];
        if ((enemies.radius[enemy] > Fixed.HALF && !climbs.concerns(enemy)) || enemies.is(enemy, Mark.LURED)) {
            headFor(enemy, x, y);
        } else if (enemies.target[enemy] != Pilots.NOBODY
                && walking.leadsStraightTo(enemy, x, y, enemies.quarryZ[enemy])) {
            walking.walkTo(enemy, x, y);
        } else {
            enemies.mark(enemy, Mark.FLOWING, true);
            followFlow(enemy);
        }
    }

    /** Runs in every tick, since a fast enemy would pass a doorway between two thoughts. */
    void followFlow(int enemy) {
        int stride = walking.stride(enemy);
        if (climbs.concerns(enemy) && climbs.towardPilots(enemy)) {
            walking.setOff(
                    enemy, enemies.bearing(enemy, climbs.x(), climbs.y()), climbs.mustFallFirst(enemy) ? 0 : stride);
            return;
        }
        int x = enemies.x[enemy];
        int y = enemies.y[enemy];
        enemies.vx[enemy] = Fixed.mul(flow.directionX(x, y), stride);
        enemies.vy[enemy] = Fixed.mul(flow.directionY(x, y), stride);
    }

    /** Whether an enemy has no way to any pilot, and has come as near as the land lets it. */
    boolean isStranded(int enemy) {
        if (!climbs.concerns(enemy) || climbs.towardPilots(enemy)) {
            return false;
        }
        int dx = flow.directionX(enemies.x[enemy], enemies.y[enemy]) / 2;
        int dy = flow.directionY(enemies.x[enemy], enemies.y[enemy]) / 2;
        return (dx == 0 && dy == 0) || !walking.isClear(enemy, dx, dy);
    }

    /** Whether lava or a change of storey lies between an enemy and its quarry. */
    boolean isCutOff(int enemy) {
        return climbs.concerns(enemy)
                && !walking.leadsStraightTo(
                        enemy, enemies.quarryX[enemy], enemies.quarryY[enemy], enemies.quarryZ[enemy]);
    }
}
