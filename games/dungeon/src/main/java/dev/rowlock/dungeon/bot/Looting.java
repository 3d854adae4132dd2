package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;
import java.util.function.IntSupplier;

/**
 * Takes a bot to an item that is worth having. It keeps to that one, since the way there may lead out of its sight or
 * nearer to another, and gives up if the walk takes too long.
 */
final class Looting implements Errand {
    private static final int PATIENCE_DECISIONS = 10 * Ticks.PER_SECOND / Autopilot.DECIDE_EVERY_TICKS;

    /** Long enough for other errands to take the bot away from an item that it has given up on. */
    private static final int REST_TICKS = 10 * Ticks.PER_SECOND;

    private final World world;
    private final IntSupplier chooser;
    private final int pilot;
    private final Timer rest;
    private int item = Table.NO_ROW;
    private int decisionsSpent;

    Looting(World world, int pilot, Forager forager) {
        this(world, pilot, forager::chooseItem);
    }

    /** The chooser gives a row of the ground, or no row. */
    Looting(World world, int pilot, IntSupplier chooser) {
        this.world = world;
        this.pilot = pilot;
        this.chooser = chooser;
        rest = new Timer(world, REST_TICKS);
    }

    @Override
    public boolean lead(Route route) {
        if (rest.isRunning()) {
            return false;
        }
        Ground ground = world.loot().ground;
        if (!isOnTheWay(ground)) {
            int wanted = chooser.getAsInt();
            decisionsSpent = wanted == item ? decisionsSpent : 0;
            item = wanted;
        }
        if (item != Table.NO_ROW && ++decisionsSpent > PATIENCE_DECISIONS) {
            item = Table.NO_ROW;
            rest.start();
        }
        return item != Table.NO_ROW && route.toward(ground.x[item], ground.y[item], 0);
    }

    private boolean isOnTheWay(Ground ground) {
        Pilots pilots = world.pilots();
        return item != Table.NO_ROW
                && ground.isOpenTo(item, pilot)
                && !(pilots.distanceSquared(pilot, ground.x[item], ground.y[item]) < Fixed.square(Fixed.HALF)
                        && world.stage().land.meetsGround(pilots.z[pilot], ground.x[item], ground.y[item]));
    }
}
