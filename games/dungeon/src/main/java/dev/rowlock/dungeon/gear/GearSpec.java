package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * How often gear drops, and how good it is.
 *
 * @param dropChance the odds that a kill leaves a piece
 * @param uniqueShare how many legendaries are named uniques
 * @param rarities what each is worth
 * @param weights how the drops below legendary are shared out
 * @param autoLootTiles from how far auto-loot draws gear in
 * @param worth what adding 1 to a stat counts for, when pieces are compared
 * @param skillWorth what a skill counts for
 */
record GearSpec(
        @FixedPoint @Range(min = "0", max = "1") int dropChance,
        Legendary legendary,
        @FixedPoint @Range(min = "0", max = "1") int uniqueShare,
        Weights weights,
        Map<Rarity, Tier> rarities,
        @FixedPoint @Range(min = "1", max = "12") int autoLootTiles,
        @Range(min = "-10000", max = "10000") Map<Stat, Integer> worth,
        @Range(min = "0", max = "10000") int skillWorth) {
    static final String FILE = "gear.json";

    GearSpec {
        if (rarities.size() != Rarity.ALL.size()) {
            throw new IllegalArgumentException("rarities must have each of " + String.join(", ", Rarity.IDS));
        }
    }

    Tier tier(Rarity rarity) {
        return Objects.requireNonNull(rarities.get(rarity));
    }

    /**
     * The odds that a piece is legendary or mythic.
     *
     * @param capPercents by difficulty; the last serves for any further
     * @param mythicShare how many of them are mythic, on the last difficulty
     */
    record Legendary(
            @FixedPoint @Range(min = "0", max = "100") int percent,
            @FixedPoint @Range(min = "0", max = "1") int percentPerLevel,
            @FixedPoint @Range(min = "0", max = "100") List<Integer> capPercents,
            @FixedPoint @Range(min = "0", max = "1") int mythicShare) {
        Legendary {
            if (capPercents.isEmpty()) {
                throw new IllegalArgumentException("capPercents must have at least one cap");
            }
        }

        int percentAt(int level, int difficulty) {
            return Math.min(
                    percent + percentPerLevel * level, capPercents.get(Math.min(difficulty, capPercents.size() - 1)));
        }
    }

    record Weights(
            @Range(min = "1", max = "10000") int common,
            @Range(min = "0", max = "10000") int magic,
            @Range(min = "0", max = "10000") int rare) {}

    /**
     * @param power a factor on a piece's own bonus
     * @param salvageHeal the share of full health that salvaging it restores
     */
    record Tier(
            @FixedPoint @Range(min = "0.1", max = "4") int power,
            @FixedPoint @Range(min = "0", max = "1") int salvageHeal) {}
}
