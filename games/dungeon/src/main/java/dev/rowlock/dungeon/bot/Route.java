package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.measure.Polar;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.PathFinder;

/** The way round the walls to wherever an errand wants a bot. */
final class Route {
    /** A goal that has moved less than this keeps its way. */
    private static final long SAME_GOAL_SQUARED = Fixed.square(Fixed.ONE);

    private static final long AT_CORNER_SQUARED = Fixed.square(Fixed.HALF);

    private static final int NO_PLAN = -1;
    private static final int LEAST_TILT = Fixed.ratio(1, 5);

    private final World world;
    private final Foresight foresight;
    private final Climber climber;
    private final PathFinder paths;
    private int plannedStage;
    private int plannedX;
    private int plannedY;
    private int passedX;
    private int passedY;
    private int directionX;
    private int directionY;

    Route(World world, Foresight foresight, Climber climber) {
        this.climber = climber;
        this.world = world;
        this.foresight = foresight;
        paths = new PathFinder(world.map());
    }

    /** Heads for a point, and stands still once within {@code reach} of it. Returns true, for an errand to pass on. */
    boolean toward(int x, int y, int reach) {
        return toward(x, y, world.stage().land.groundAt(x, y), reach);
    }

    /** The same for a body whose feet are at z, rather than a point on the ground. */
    boolean toward(int x, int y, int z, int reach) {
        Land land = world.stage().land;
        int footing = land.footing(x, y, z);
        if (foresight.distanceSquared(x, y) <= Fixed.square(reach) && Land.meets(foresight.footing(), footing)) {
            return stay();
        }
        if (!land.isFlat() && climber.findWay(x, y, footing)) {
            return climber.mustFallFirst() ? stay() : headFor(climber.x(), climber.y());
        }
        if (isClear(x, y)) {
            // If a wall turns it aside, the old plan would lead back to a corner that is behind it by then.
            plannedStage = NO_PLAN;
            return headFor(x, y);
        }
        boolean isStale = plannedStage != world.stage().number.get()
                || Fixed.lengthSquared(x - plannedX, y - plannedY) > SAME_GOAL_SQUARED
                || !(isRounding() || isClear(paths.cornerX(), paths.cornerY()));
        if (isStale || (isAtCorner() && !passCorner())) {
            plan(x, y);
        }
        if (!isRounding() || isClear(paths.cornerX(), paths.cornerY())) {
            return headFor(paths.cornerX(), paths.cornerY());
        }
        // A corner counts as passed from a little way off, where the next may still be hidden. So first join the leg.
        int heading = Fixed.atan2(paths.cornerY() - passedY, paths.cornerX() - passedX);
        return headFor(passedX + Fixed.cos(heading), passedY + Fixed.sin(heading));
    }

    /** Stands still. Returns true, for an errand to pass on. */
    boolean stay() {
        directionX = 0;
        directionY = 0;
        return true;
    }

    /** The way to go now, as a vector no longer than 1. */
    int directionX() {
        return directionX;
    }

    int directionY() {
        return directionY;
    }

    private void plan(int x, int y) {
        plannedStage = world.stage().number.get();
        plannedX = x;
        plannedY = y;
        paths.find(foresight.x(), foresight.y(), x, y, world.pilots().spec.drawnRadius());
        boolean goesOn = passCorner();
        while (goesOn && isAtCorner()) {
            goesOn = passCorner();
        }
    }

    private boolean passCorner() {
        passedX = paths.cornerX();
        passedY = paths.cornerY();
        return paths.nextCorner();
    }

    private boolean isRounding() {
        return foresight.distanceSquared(passedX, passedY) < Fixed.square(Fixed.ONE);
    }

    private boolean isAtCorner() {
        return foresight.distanceSquared(paths.cornerX(), paths.cornerY()) < AT_CORNER_SQUARED;
    }

    /** Whether the way is straight. A pilot slides round a corner that it clips, but sticks on one met head on. */
    boolean isClear(int x, int y) {
        int radius = world.pilots().spec.drawnRadius() / 2;
        return world.map().isClear(foresight.x(), foresight.y(), x - foresight.x(), y - foresight.y(), radius);
    }

    /** Slows down rather than pass the point before the next decision, and swing about it for ever. */
    private boolean headFor(int x, int y) {
        int heading = Fixed.atan2(y - foresight.y(), x - foresight.x());
        int perDecision = foresight.stride() * Autopilot.DECIDE_EVERY_TICKS;
        int distance = Math.min(Fixed.length(x - foresight.x(), y - foresight.y()), perDecision);
        int tilt = Math.max(Fixed.div(distance, perDecision), LEAST_TILT);
        directionX = Polar.x(heading, tilt);
        directionY = Polar.y(heading, tilt);
        return true;
    }
}
