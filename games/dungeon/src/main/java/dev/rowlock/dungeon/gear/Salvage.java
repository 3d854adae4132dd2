package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.loot.ItemCommand;
import dev.rowlock.dungeon.loot.Pack;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.CommandType;
import dev.rowlock.sim.math.Fixed;

/** A pilot breaks up a piece in their backpack, for a little health. */
public final class Salvage extends ItemCommand {
    /** How they do so with all their junk at once. */
    public final CommandType junk;

    private final Pilots pilots;
    private final Pieces pieces;
    private final Outfit outfit;
    private final Quickbar quickbar;
    private final GearEvents events;

    Salvage(Core core, Pack backpack, Pieces pieces, Outfit outfit, Quickbar quickbar, GearEvents events) {
        super("salvage", backpack);
        pilots = core.pilots;
        this.pieces = pieces;
        this.outfit = outfit;
        this.quickbar = quickbar;
        this.events = events;
        junk = core.rules.command(new Junk());
    }

    /** Whether a place of the backpack holds a piece below rare that is no upgrade and has no key. */
    public boolean isJunk(int pilot, int place) {
        int row = from.row(pilot, place);
        return from.holds(row)
                && !from.rarityOf(row).isAtLeast(Rarity.RARE)
                && !outfit.isUpgrade(pilot, from, row)
                && quickbar.keyOf(pilot, from.id[row]) == Quickbar.NONE;
    }

    @Override
    protected boolean allows(int pilot, int row) {
        return outfit.isAble(pilot);
    }

    @Override
    protected void perform(int pilot, int row) {
        events.salvaged.emit(pilot, pilots.x[pilot], pilots.y[pilot], from.rarity[row]);
        pilots.heal(pilot, Fixed.mul(pilots.maxHp(pilot), pieces.salvageHeal(from, row)));
        from.clearRow(row);
    }

    private final class Junk extends CommandType {
        Junk() {
            super("salvageJunk", Sender.PILOT);
        }

        @Override
        protected boolean isValid(Command command) {
            return outfit.isAble(command.sender());
        }

        @Override
        protected void apply(Command command) {
            int pilot = command.sender();
            for (int place = 0; place < from.places(); place++) {
                if (isJunk(pilot, place)) {
                    perform(pilot, from.row(pilot, place));
                }
            }
        }
    }
}
