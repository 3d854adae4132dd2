package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.height.HeightSpec;
import dev.rowlock.dungeon.land.Land;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.space.Clearance;
import dev.rowlock.sim.space.Footholds;
import dev.rowlock.sim.space.ReliefPaths;

/** Finds a bot its way where the land has height: up ramps, ledges and pads, and round lava. */
final class Climber {
    private static final int POINTS_AHEAD = 6;

    /** A jump that starts this far from a ledge is near its top on arrival. */
    private static final int RUN_UP = Fixed.ratio(19, 20);

    private final Land land;
    private final HeightSpec spec;
    private final Foresight foresight;
    private final int radius;
    private final ReliefPaths paths;
    private int x;
    private int y;
    private int z;

    Climber(World world, Foresight foresight) {
        this.foresight = foresight;
        land = world.stage().land;
        spec = world.height().spec;
        radius = world.pilots().spec.drawnRadius();
        var footholds = new Footholds(land.relief, Land.WARY, Clearance.sideFor(radius), spec::riseFrom);
        paths = new ReliefPaths(footholds, 1, Integer.MAX_VALUE);
    }

    /** Finds the next point of the way to a surface, for {@link #x} and {@link #y}, or returns false if there is no way. */
    boolean findWay(int toX, int toY, int toZ) {
        headFor(toX, toY, toZ);
        if (walksStraightTo(toX, toY, toZ)) {
            return true;
        }
        paths.setGoal(toX, toY, toZ);
        if (!paths.startAt(foresight.x(), foresight.y(), foresight.footing())) {
            return false;
        }
        for (int point = 0; point < POINTS_AHEAD && paths.advance(); point++) {
            if (point > 0 && !walksStraightTo(paths.x(), paths.y(), paths.z())) {
                break;
            }
            headFor(paths.x(), paths.y(), paths.z());
        }
        return true;
    }

    int x() {
        return x;
    }

    int y() {
        return y;
    }

    /** Whether the bot is dropping past a platform that would catch it, were it to head for that point too soon. */
    boolean mustFallFirst() {
        int feet = foresight.z();
        return land.isOverDrop(foresight.x(), foresight.y(), feet) && land.footing(x, y, feet) > z + Land.STEP;
    }

    boolean walksStraightTo(int toX, int toY, int toZ) {
        int fromX = foresight.x();
        int fromY = foresight.y();
        int endZ = land.relief.walk(fromX, fromY, foresight.footing(), toX - fromX, toY - fromY, radius, Land.WARY);
        return Math.abs(endZ - toZ) <= Land.STEP;
    }

    /** Whether a bot that goes along a vector is about to meet a ledge, or is in lava. */
    boolean needsJump(int directionX, int directionY) {
        if (land.isFlat()) {
            return false;
        }
        int footing = foresight.footing();
        int aheadX = foresight.x() + Fixed.mul(directionX, RUN_UP);
        int aheadY = foresight.y() + Fixed.mul(directionY, RUN_UP);
        int highest = spec.riseFrom(Land.STONE) + Land.STEP;
        int rise = land.relief.surface(aheadX, aheadY, footing + highest) - footing;
        return (rise > Land.STEP && rise <= highest)
                || land.materialUnder(foresight.x(), foresight.y(), footing) == Land.LAVA;
    }

    private void headFor(int toX, int toY, int toZ) {
        x = toX;
        y = toY;
        z = toZ;
    }
}
