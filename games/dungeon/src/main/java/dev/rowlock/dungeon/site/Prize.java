package dev.rowlock.dungeon.site;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.content.Range;

/** So many pieces of gear, each of some rarity or better. */
public record Prize(@Range(min = "1", max = "8") int pieces, Rarity leastRarity) {
    /** Leaves it round a point, for whoever reaches it and whatever the floor's cap. */
    public void pay(Gear gear, int x, int y) {
        for (int piece = 0; piece < pieces; piece++) {
            gear.drop(leastRarity, x, y, Pilots.NOBODY);
        }
    }
}
