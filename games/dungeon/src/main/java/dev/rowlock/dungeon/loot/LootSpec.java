package dev.rowlock.dungeon.loot;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;

/**
 * The items, and how they come to lie on the floor.
 *
 * @param affixes what gear may drop with
 * @param floorCap how many may lie in one place
 * @param reach from how far a pilot takes one, in tiles
 * @param bossDrops what every boss leaves for whoever reaches it
 * @param trophies what each boss leaves to each pilot
 * @param otherTrophy the trophy of a boss that is not among those
 */
record LootSpec(
        Map<String, ItemSpec> items,
        Map<String, AffixSpec> affixes,
        @Range(min = "1", max = "96") int floorCap,
        @FixedPoint @Range(min = "0.3", max = "3") int reach,
        Odds arenaDrops,
        Odds floorDrops,
        List<String> bossDrops,
        Map<String, String> trophies,
        String otherTrophy) {
    static final String FILE = "items.json";

    private static final int MAX_BOSS_DROPS = 8;

    LootSpec {
        if (bossDrops.size() > MAX_BOSS_DROPS) {
            throw new IllegalArgumentException("bossDrops may list " + MAX_BOSS_DROPS + " items at most");
        }
    }

    /** The chance that a kill leaves an item, and which. */
    record Odds(
            @FixedPoint @Range(min = "0", max = "1") int chance,
            @Range(min = "1", max = "10000") Map<String, Integer> weights) {
        Odds {
            if (weights.isEmpty()) {
                throw new IllegalArgumentException("weights must name at least one item");
            }
        }
    }
}
