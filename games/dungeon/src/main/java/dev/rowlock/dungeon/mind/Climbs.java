package dev.rowlock.dungeon.mind;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.Derived;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Clearance;
import dev.rowlock.sim.space.Footholds;
import dev.rowlock.sim.space.ReliefPaths;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** Finds enemies their way where the land has height: up ramps, down from ledges and round lava. */
final class Climbs {
    /** Enough to go round by the farthest ramp, for a hunter that has not given up. */
    private static final int MAX_STEPS = 80;

    private final Enemies enemies;
    private final Pilots pilots;
    private final Land land;
    private final Goals goals;

    /** For bodies one tile wide, and two. */
    private final ReliefPaths[] toPilots = new ReliefPaths[2], toPoints = new ReliefPaths[2];

    @Derived
    private int x, y;

    Climbs(Core core) {
        enemies = core.enemies;
        pilots = core.pilots;
        land = core.stage.land;
        goals = new Goals(core.rules.state());
        for (int size = 0; size < toPilots.length; size++) {
            var footholds = new Footholds(land.relief, Land.WARY, size + 1, material -> Land.STEP);
            toPilots[size] = new ReliefPaths(footholds, Pilots.SEATS, MAX_STEPS);
            toPoints[size] = new ReliefPaths(footholds, 1, MAX_STEPS);
        }
    }

    void latchGoals() {
        goals.clear();
        for (int pilot = 0; pilot < Pilots.SEATS && !land.isFlat(); pilot++) {
            if (pilots.isAlive(pilot)) {
                int goal = goals.add();
                goals.x[goal] = pilots.x[pilot];
                goals.y[goal] = pilots.y[pilot];
                goals.z[goal] = pilots.z[pilot];
            }
        }
    }

    /** Catches up with the goals and the land, once a tick and before anyone asks the way to the pilots. */
    void update() {
        for (int size = 0; size < toPilots.length && !land.isFlat(); size++) {
            toPilots[size].setGoals(goals.x, goals.y, goals.z, goals.size());
        }
    }

    /** Whether an enemy has height to reckon with. Bosses keep to flat lairs. */
    boolean concerns(int enemy) {
        return !land.isFlat() && enemies.boss[enemy] == 0 && enemies.radius[enemy] <= Fixed.ONE;
    }

    /** Finds the next point on the way to the nearest pilot, and returns whether there is one. */
    boolean towardPilots(int enemy) {
        return follow(toPilots[sizeOf(enemy)], enemy);
    }

    /** The same for a point on the ground. */
    boolean toward(int enemy, int x, int y) {
        ReliefPaths paths = toPoints[sizeOf(enemy)];
        paths.setGoal(x, y, land.groundAt(x, y));
        return follow(paths, enemy);
    }

    /** Whether an enemy is over a drop. A way that leads on beneath the edge would put it back on top. */
    boolean mustFallFirst(int enemy) {
        return land.isOverDrop(enemies.x[enemy], enemies.y[enemy], enemies.z[enemy]);
    }

    /** The point that the latest search found. */
    int x() {
        return x;
    }

    int y() {
        return y;
    }

    private boolean follow(ReliefPaths paths, int enemy) {
        if (!paths.startAt(enemies.x[enemy], enemies.y[enemy], enemies.z[enemy])) {
            return false;
        }
        int fromX = paths.x();
        int fromY = paths.y();
        int fromZ = paths.z();
        if (!paths.advance()) {
            return false;
        }
        // A body that stopped just over an edge would still rest on it, so a drop aims a step further.
        boolean drops = paths.z() < fromZ - Land.STEP;
        x = drops ? 2 * paths.x() - fromX : paths.x();
        y = drops ? 2 * paths.y() - fromY : paths.y();
        return true;
    }

    private int sizeOf(int enemy) {
        return Clearance.sideFor(enemies.radius[enemy]) - 1;
    }

    private static final class Goals extends DenseTable {
        final int[] x = fixed("x"), y = fixed("y"), z = fixed("z");

        Goals(State state) {
            super(state, "climbGoals", Pilots.SEATS);
        }
    }
}
