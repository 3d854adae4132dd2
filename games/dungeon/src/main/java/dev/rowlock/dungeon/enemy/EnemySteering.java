package dev.rowlock.dungeon.enemy;

import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.FlowField;
import dev.rowlock.sim.space.TileMap;

/** Points each enemy at the nearest living pilot: straight if it can see them, and round the walls if not. */
public final class EnemySteering implements Runnable {
    /** Sight lines are the dearest part of an enemy, so each looks only this often, and not all at once. */
    private static final int LOOK_EVERY_TICKS = 8;

    private final Rules rules;
    private final Enemies enemies;
    private final Pilots pilots;
    private final TileMap map;
    private final FlowField paths;

    /** Declares the flow field that leads to the pilots. */
    public EnemySteering(Rules rules, Enemies enemies, Pilots pilots, TileMap map) {
        this.rules = rules;
        this.enemies = enemies;
        this.pilots = pilots;
        this.map = map;
        paths = new FlowField(rules.state(), "pathGoals", map, Pilots.SEATS);
    }

    @Override
    public void run() {
        int turn = rules.tick() % LOOK_EVERY_TICKS;
        if (turn == 0) {
            latchGoals();
        }
        paths.update();
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (enemies.id[enemy] % LOOK_EVERY_TICKS == turn) {
                steer(enemy, enemies.x[enemy], enemies.y[enemy]);
            }
        }
    }

    private void latchGoals() {
        paths.clearGoals();
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                paths.addGoal(pilots.x[pilot], pilots.y[pilot]);
            }
        }
    }

    private void steer(int enemy, int x, int y) {
        int stride = Ticks.shareOf(enemies.spec(enemy).speed());
        int pilot = pilots.nearestLiving(x, y);
        if (pilot != Pilots.NOBODY && map.lineOfSight(x, y, pilots.x[pilot], pilots.y[pilot])) {
            int heading = headingToward(enemy, pilot, x, y);
            enemies.target[enemy] = pilot;
            enemies.vx[enemy] = Polar.x(heading, stride);
            enemies.vy[enemy] = Polar.y(heading, stride);
        } else {
            enemies.target[enemy] = Pilots.NOBODY;
            enemies.vx[enemy] = Fixed.mul(paths.directionX(x, y), stride);
            enemies.vy[enemy] = Fixed.mul(paths.directionY(x, y), stride);
        }
    }

    private int headingToward(int enemy, int pilot, int x, int y) {
        int direct = Fixed.atan2(pilots.y[pilot] - y, pilots.x[pilot] - x);
        if (pilots.distanceSquared(pilot, x, y)
                > Fixed.square(enemies.spec(enemy).circleDistance())) {
            return direct;
        }
        return enemies.id[enemy] % 2 == 0 ? direct + Fixed.QUARTER_TURN : direct - Fixed.QUARTER_TURN;
    }
}
