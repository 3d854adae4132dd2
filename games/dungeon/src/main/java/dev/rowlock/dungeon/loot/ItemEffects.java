package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.core.Core;
import dev.rowlock.dungeon.measure.Scale;
import dev.rowlock.dungeon.pilot.Pilots;

/** What using an item does. */
record ItemEffects(Core core, Items items, Boons boons) implements Receiver {
    /** Uses an item that works on touch, as a health globe does. */
    @Override
    public boolean receive(int pilot, Container from, int row) {
        boolean isUsed = items.spec(from, row).isUsedOnTouch();
        if (isUsed) {
            consume(pilot, from, row);
        }
        return isUsed;
    }

    boolean wouldServe(int pilot, ItemSpec item) {
        Pilots pilots = core.pilots;
        boolean isAfflicted = pilots.conditions.pinnedTicks[pilot] > 0 || pilots.conditions.silencedTicks[pilot] > 0;
        return (item.heal().isPresent() && pilots.hp[pilot] < pilots.maxHp(pilot))
                || (item.isCure() && isAfflicted)
                || item.boon().isPresent()
                || item.blast().isPresent();
    }

    void consume(int pilot, Container from, int row) {
        apply(pilot, from.kind[row]);
        from.clearRow(row);
    }

    void apply(int pilot, int kind) {
        Pilots pilots = core.pilots;
        ItemSpec item = items.kinds.get(kind);
        if (item.boon().isPresent()) {
            boons.grant(pilot, kind, item.boon().get());
        }
        if (item.heal().isPresent()) {
            pilots.heal(pilot, Scale.amount(pilots.maxHp(pilot), item.heal().get()));
        }
        if (item.isCure()) {
            pilots.conditions.pinnedTicks[pilot] = 0;
            pilots.conditions.silencedTicks[pilot] = 0;
        }
        if (item.blast().isPresent()) {
            item.blast().get().detonate(core, pilot, pilots.x[pilot], pilots.y[pilot]);
        }
    }
}
