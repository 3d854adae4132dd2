package dev.rowlock.dungeon.weapon;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;

/**
 * All that the content says about weapons, in tiles and seconds.
 *
 * @param critChance the odds that a hit is critical
 * @param switchSeconds the least wait between a switch and the next shot
 * @param poisonSeconds how long a dose takes to deal its damage
 * @param refitSeconds how long after entering a run of Survival a pilot can change their loadout
 * @param splitChild each of the two children of a split
 */
public record ArmourySpec(
        @FixedPoint @Range(min = "0", max = "1") int critChance,
        @FixedPoint @Range(min = "0", max = "5") int switchSeconds,
        @Range(min = "1", max = "60") int poisonSeconds,
        @Range(min = "1", max = "3600") int refitSeconds,
        Fragment splitChild,
        Starter starter,
        Renown renown,
        Crystals crystals,
        Map<String, WeaponSpec> weapons,
        Map<String, ModSpec> mods,
        Map<String, PerkSpec> perks) {
    /** Where the content keeps it. */
    public static final String FILE = "weapons.json";

    /** The ids of a new pilot's weapons, which need no renown. */
    public record Starter(String first, String second) {
        /** Requires two different weapons. */
        public Starter {
            if (first.equals(second)) {
                throw new IllegalArgumentException("the two weapons must differ");
            }
        }
    }

    /** What a character earns towards unlocks in Delve. */
    public record Renown(
            @Range(min = "0", max = "100") int perLevel,
            @Range(min = "0", max = "100") int perBoss) {}

    /**
     * What enemies drop in Survival.
     *
     * @param thresholds the crystals needed for each level that a weapon gains; at the last it evolves
     * @param damagePerLevel the share of its damage that a weapon gains with each
     * @param chance the odds that a kill drops one
     * @param perBoss how many the one that a boss drops is worth
     * @param nukeChance the odds that a kill drops a nuke
     * @param magnetRange how near a pilot draws a crystal in from
     * @param seconds how long a crystal or nuke lies before it is lost
     */
    public record Crystals(
            @Range(min = "1", max = "1000000") List<Integer> thresholds,
            @FixedPoint @Range(min = "0", max = "1") int damagePerLevel,
            @FixedPoint @Range(min = "0", max = "1") int chance,
            @Range(min = "1", max = "1000") int perBoss,
            @FixedPoint @Range(min = "0", max = "1") int nukeChance,
            @FixedPoint @Range(min = "0", max = "100") int magnetRange,
            @Range(min = "1", max = "600") int seconds) {
        private static final int MAX_LEVELS = 16;

        /** Requires thresholds that rise. */
        public Crystals {
            thresholds = List.copyOf(thresholds);
            if (thresholds.isEmpty()
                    || thresholds.size() > MAX_LEVELS
                    || !thresholds.equals(
                            thresholds.stream().sorted().distinct().toList())) {
                throw new IllegalArgumentException(
                        "thresholds must list 1 to " + MAX_LEVELS + " numbers, each more than the one before");
            }
        }

        /** The levels that so many crystals gain. */
        public int levelsAt(int crystals) {
            int gained = 0;
            while (gained < thresholds.size() && crystals >= thresholds.get(gained)) {
                gained++;
            }
            return gained;
        }
    }
}
