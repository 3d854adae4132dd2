package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.loot.Container;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.Receiver;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** Brings gear from the floor into backpacks, with whatever aids each pilot has asked for. */
record Gathering(
        Core core,
        Ground ground,
        Pack backpack,
        Outfit outfit,
        Quickbar quickbar,
        Aids aids,
        GearEvents events,
        int range)
        implements Receiver {
    private static final int PULL_PER_TICK = Ticks.shareOf(Fixed.of(12));

    @Override
    public boolean receive(int pilot, Container from, int row) {
        long id = from.id[row];
        if (!backpack.receive(pilot, from, row)) {
            return false;
        }
        int place = backpack.placeOf(pilot, id);
        int packed = backpack.row(pilot, place);
        events.packed.emit(
                pilot, core.pilots.x[pilot], core.pilots.y[pilot], backpack.rarity[packed], backpack.kind[packed]);
        quickbar.offer(pilot, place);
        if (aids.autoEquip[pilot] != 0 && outfit.isUpgrade(pilot, backpack, packed)) {
            outfit.wear(pilot, backpack, packed);
        }
        return true;
    }

    /** Slides each piece towards the nearest pilot who has auto-loot and room for it. */
    void drawIn() {
        int looters = 0;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            boolean loots = aids.autoLoot[pilot] != 0 && core.pilots.isAlive(pilot) && backpack.hasRoom(pilot);
            looters |= loots ? 1 << pilot : 0;
        }
        for (int row = 0; looters != 0 && row < ground.capacity(); row++) {
            if (ground.holds(row) && backpack.isFor(ground.kind[row]) && !ground.wasPutDown(row)) {
                pull(row, looters);
            }
        }
    }

    private void pull(int row, int looters) {
        Pilots pilots = core.pilots;
        int x = ground.x[row];
        int y = ground.y[row];
        int nearest = Pilots.NOBODY;
        long least = Fixed.square(range);
        for (int rest = looters; rest != 0; rest &= rest - 1) {
            int pilot = Integer.numberOfTrailingZeros(rest);
            if (pilots.distanceSquared(pilot, x, y) < least
                    && ground.isOpenTo(row, pilot)
                    && core.stage.map.lineOfSight(pilots.x[pilot], pilots.y[pilot], x, y)) {
                least = pilots.distanceSquared(pilot, x, y);
                nearest = pilot;
            }
        }
        if (nearest != Pilots.NOBODY) {
            ground.toss(row, Fixed.atan2(pilots.y[nearest] - y, pilots.x[nearest] - x), PULL_PER_TICK);
        }
    }
}
