package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.loot.ItemSpec;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Tells a bot which item is worth walking to, and uses those that it carries. */
final class Forager {
    private static final long WORTH_A_WALK_SQUARED = Fixed.square(Fixed.of(9));
    private static final long WORTH_A_WALK_FOR_ITS_OWN_SQUARED = Fixed.square(Fixed.of(20));

    /** Longer than a press takes to arrive, so that one wound does not cost two potions. */
    private static final int PATIENCE_TICKS = Ticks.PER_SECOND;

    private final World world;
    private final Pilots pilots;
    private final Loot loot;
    private final Ground ground;
    private final int pilot;
    private final Timer patience;

    Forager(World world, int pilot) {
        this.world = world;
        this.pilot = pilot;
        pilots = world.pilots();
        loot = world.loot();
        ground = loot.ground;
        patience = new Timer(world, PATIENCE_TICKS);
    }

    /** The row on the ground of the nearest item that the pilot wants and can walk straight to, or no row. */
    int chooseItem() {
        int nearest = Table.NO_ROW;
        long least = Long.MAX_VALUE;
        for (int row = 0; row < ground.capacity(); row++) {
            if (ground.isOpenTo(row, pilot)) {
                long distance = pilots.distanceSquared(pilot, ground.x[row], ground.y[row]);
                long limit = ground.owner[row] == pilot ? WORTH_A_WALK_FOR_ITS_OWN_SQUARED : WORTH_A_WALK_SQUARED;
                if (distance < Math.min(least, limit) && wants(loot.items.spec(ground, row)) && isInSight(row)) {
                    least = distance;
                    nearest = row;
                }
            }
        }
        return nearest;
    }

    /** Uses one item at most, and none in the hub, where health returns by itself. */
    void useItems(Intent intent) {
        if (world.stage().isHub() || patience.isRunning()) {
            return;
        }
        for (int slot = 0; slot < Loot.SLOTS; slot++) {
            int row = loot.slots.row(pilot, slot);
            if (loot.slots.holds(row) && isTimeFor(loot.slots.kind[row]) && intent.press(loot.use, slot)) {
                patience.start();
                return;
            }
        }
    }

    private boolean wants(ItemSpec item) {
        if (!item.isUsedOnTouch()) {
            return item.isForSlots() && loot.slots.hasRoom(pilot);
        }
        return item.heal().isEmpty() || missingShare() >= item.heal().get() / 2;
    }

    private boolean isInSight(int row) {
        return world.map().lineOfSight(pilots.x[pilot], pilots.y[pilot], ground.x[row], ground.y[row]);
    }

    /** What heals is kept until little of it would be wasted, or half the health is gone. */
    private boolean isTimeFor(int kind) {
        ItemSpec item = loot.items.kinds.get(kind);
        if (item.heal().isPresent()) {
            return missingShare() >= Math.min(item.heal().get(), Fixed.HALF);
        } else if (item.isCure() && pilots.conditions.pinnedTicks[pilot] > 0) {
            return true;
        } else if (item.blast().isPresent()) {
            return Threat.within(world, pilot, item.blast().get().radius()) >= Threat.CROWD;
        }
        return item.boon().isPresent()
                && loot.boons.positionOf(pilot, kind) < 0
                && Threat.within(world, pilot, Threat.NEAR) >= Threat.CROWD;
    }

    private int missingShare() {
        return Fixed.ONE - Fixed.ratio(pilots.hp[pilot], pilots.maxHp(pilot));
    }
}
