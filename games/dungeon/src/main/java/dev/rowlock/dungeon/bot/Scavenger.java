package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.gear.Quickbar;
import dev.rowlock.dungeon.loot.Ground;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.Table;

/** Fetches gear, wears the best and makes room for more. */
final class Scavenger implements Errand, Habit {
    private static final long WORTH_A_WALK_SQUARED = Fixed.square(Fixed.of(12));
    /** Longer than a command takes to arrive. */
    private static final int PATIENCE_TICKS = Ticks.PER_SECOND / 2;

    private final World world;
    private final Gear gear;
    private final Pack backpack;
    private final Ground ground;
    private final Looting walk;
    private final Command equip;
    private final Command salvage;
    private final int pilot;
    private final Timer patience;

    Scavenger(World world, Campaign campaign, int pilot) {
        this.world = world;
        this.pilot = pilot;
        gear = campaign.gear();
        backpack = gear.backpack;
        ground = world.loot().ground;
        walk = new Looting(world, pilot, this::chooseGear);
        equip = gear.equip.newCommand();
        salvage = gear.salvage.newCommand();
        patience = new Timer(world, PATIENCE_TICKS);
    }

    @Override
    public boolean lead(Route route) {
        return backpack.hasRoom(pilot) && walk.lead(route);
    }

    /** It may be standing in for a player, so it salvages only to make room for something better. */
    @Override
    public void practise(int target, Intent intent) {
        if (patience.isRunning()) {
            return;
        }
        patience.start();
        for (int place = 0; place < backpack.places(); place++) {
            int row = backpack.row(pilot, place);
            if (gear.equip.isPossible(pilot, place) && gear.outfit.isUpgrade(pilot, backpack, row)) {
                intent.send(gear.equip.of(equip, pilot, place));
                return;
            }
        }
        if (!backpack.hasRoom(pilot) && gear.salvage.isPossible(pilot, 0) && chooseGear() != Table.NO_ROW) {
            intent.send(gear.salvage.of(salvage, pilot, leastPlace()));
        }
    }

    private int leastPlace() {
        int least = 0;
        for (int place = 1; place < backpack.places(); place++) {
            least = isLess(backpack.row(pilot, place), backpack.row(pilot, least)) ? place : least;
        }
        return least;
    }

    /** A weapon on the quickbar is the last to go. */
    private boolean isLess(int row, int otherRow) {
        if (hasKey(row) != hasKey(otherRow)) {
            return hasKey(otherRow);
        }
        return backpack.rarity[row] == backpack.rarity[otherRow]
                ? gear.pieces.worth(backpack, row) < gear.pieces.worth(backpack, otherRow)
                : backpack.rarity[row] < backpack.rarity[otherRow];
    }

    private boolean hasKey(int row) {
        return gear.quickbar.keyOf(pilot, backpack.id[row]) != Quickbar.NONE;
    }

    private int chooseGear() {
        Pilots pilots = world.pilots();
        int nearest = Table.NO_ROW;
        long least = WORTH_A_WALK_SQUARED;
        for (int row = 0; row < ground.capacity(); row++) {
            if (ground.isOpenTo(row, pilot) && backpack.isFor(ground.kind[row])) {
                long distance = pilots.distanceSquared(pilot, ground.x[row], ground.y[row]);
                if (distance < least
                        && wants(row)
                        && world.map().lineOfSight(pilots.x[pilot], pilots.y[pilot], ground.x[row], ground.y[row])) {
                    least = distance;
                    nearest = row;
                }
            }
        }
        return nearest;
    }

    /** What a player has put down may be meant for a friend. */
    private boolean wants(int row) {
        return !ground.wasPutDown(row) && (isWorthKeeping(row) || gear.outfit.isUpgrade(pilot, ground, row));
    }

    private boolean isWorthKeeping(int row) {
        return ground.rarityOf(row).isAtLeast(Rarity.RARE)
                && (backpack.hasRoom(pilot) || ground.rarity[row] > backpack.rarity[backpack.row(pilot, leastPlace())]);
    }
}
