package dev.rowlock.dungeon.look.loot;

import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.state.Table;
import java.util.function.IntPredicate;

/** What consumables and gear on the floor show alike: whose they are, and which one a pilot is told about. */
public final class Finds {
    /** An item's name shows within this distance, squared. */
    public static final long NAMED_WITHIN_SQUARED = Fixed.square(Fixed.of(3));

    private final World world;
    private final Ground ground;
    private final Scene scene;
    private final IntPredicate isNamed;

    /** {@code isNamed} picks the rows of the ground that {@link #nearestTo} looks among. */
    public Finds(World world, Scene scene, IntPredicate isNamed) {
        this.world = world;
        this.scene = scene;
        this.isNamed = isNamed;
        ground = world.loot().ground;
    }

    /** Whether an item is kept for a pilot who is not followed here. */
    public boolean isForOthers(int row) {
        return ground.owner[row] != Pilots.NOBODY && scene.viewOf(ground.owner[row]) == null;
    }

    /** Rings an item in its owner's colour, and returns whether it has one. */
    public boolean ringOwner(int row, float x, float y) {
        int owner = ground.owner[row];
        if (owner != Pilots.NOBODY) {
            scene.ring(x, y, 0.62f, 0.08f, Colors.ofPilot(owner), isForOthers(row) ? 0.35f : 0.9f);
        }
        return owner != Pilots.NOBODY;
    }

    /** The row whose name a pilot is shown, or {@link Table#NO_ROW}. */
    public int nearestTo(int pilot) {
        int nearest = Table.NO_ROW;
        long least = NAMED_WITHIN_SQUARED;
        for (int row = 0; row < ground.capacity() && world.pilots().isAlive(pilot); row++) {
            if (isNamed.test(row)) {
                long distance = world.pilots().distanceSquared(pilot, ground.x[row], ground.y[row]);
                nearest = distance < least ? row : nearest;
                least = Math.min(least, distance);
            }
        }
        return nearest;
    }

    /** Appends why a pilot cannot take an item, and returns whether there is a reason. */
    public boolean appendObstacle(StringBuilder text, int row, int pilot, boolean hasRoom) {
        if (ground.owner[row] != Pilots.NOBODY && ground.owner[row] != pilot) {
            world.roster().appendName(ground.owner[row], text.append(", for "));
            return true;
        }
        text.append(hasRoom ? "" : " (no room)");
        return !hasRoom;
    }
}
