package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.loot.ItemCommand;
import dev.rowlock.dungeon.loot.Pack;

/** A pilot wears a piece from their backpack, where whatever it replaces is left. */
final class EquipCommand extends ItemCommand {
    private final Outfit outfit;

    EquipCommand(Pack backpack, Outfit outfit) {
        super("equip", backpack);
        this.outfit = outfit;
    }

    @Override
    protected boolean allows(int pilot, int row) {
        return outfit.isAble(pilot);
    }

    @Override
    protected void perform(int pilot, int row) {
        outfit.wear(pilot, from, row);
    }
}
