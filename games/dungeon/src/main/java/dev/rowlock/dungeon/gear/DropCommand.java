package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.loot.ItemCommand;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.math.Fixed;

/** A pilot puts a piece from their backpack on the floor, for anyone to take. */
final class DropCommand extends ItemCommand {
    /** Pieces from neighbouring places lie apart, in a ring about the pilot. */
    private static final int SPOTS = 8, SPREAD = Fixed.ratio(4, 5);

    private final Outfit outfit;
    private final Pilots pilots;
    private final Loot loot;

    DropCommand(Pack backpack, Outfit outfit, Pilots pilots, Loot loot) {
        super("dropGear", backpack);
        this.outfit = outfit;
        this.pilots = pilots;
        this.loot = loot;
    }

    @Override
    protected boolean allows(int pilot, int row) {
        return outfit.isAble(pilot) && pilots.isAlive(pilot) && !loot.ground.isAtCap();
    }

    @Override
    protected void perform(int pilot, int row) {
        loot.events.dropped.emit(pilot, pilots.x[pilot], pilots.y[pilot], from.kind[row]);
        int heading = Fixed.TURN * (row % SPOTS) / SPOTS;
        loot.ground.toss(loot.ground.putDown(pilot, from, row, pilots.x[pilot], pilots.y[pilot]), heading, SPREAD);
    }
}
