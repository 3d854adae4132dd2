package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.upgrade.UpgradeSpec;
import dev.rowlock.sim.math.Fixed;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What an upgrade's card says. All of it is read from the content, so it is true of any upgrade. */
record CardFace(String title, String description, Rarity rarity) {
    static final String INSTRUCTION =
            "Choose one. Every card also gives " + added(Stat.DAMAGE, Hands.DAMAGE_PER_UPGRADE) + ".";

    /** A face for each upgrade, by its number. */
    static List<CardFace> of(Catalog<UpgradeSpec> upgrades) {
        List<String> titles = Words.titles(upgrades.ids());
        int topWeight = IntStream.range(0, upgrades.size())
                .map(upgrade -> upgrades.get(upgrade).weight())
                .max()
                .orElseThrow();
        return IntStream.range(0, upgrades.size())
                .mapToObj(upgrade -> new CardFace(
                        titles.get(upgrade),
                        describe(upgrades.get(upgrade)),
                        Rarity.of((float) upgrades.get(upgrade).weight() / topWeight)))
                .toList();
    }

    /** One line for each effect, with the drawbacks last. */
    private static String describe(UpgradeSpec upgrade) {
        var gains = new ArrayList<String>();
        var losses = new ArrayList<String>();
        upgrade.add()
                .ifPresent(effects ->
                        effects.forEach((stat, amount) -> (amount < 0 ? losses : gains).add(added(stat, amount))));
        upgrade.multiply()
                .ifPresent(effects -> effects.forEach((stat, factor) ->
                        (factor < Fixed.ONE ? losses : gains).add("x" + decimal(factor, 1) + " " + noun(stat))));
        gains.addAll(losses);
        return String.join("\n", gains);
    }

    private static String added(Stat stat, int amount) {
        String sign = amount < 0 ? "" : "+";
        return switch (stat) {
            case SHOTS, PELLETS, SPLITS, LEECH -> sign + decimal(amount, 1) + " " + noun(stat);
            default -> sign + decimal(amount, 100) + "% " + noun(stat);
        };
    }

    private static String noun(Stat stat) {
        return switch (stat) {
            case DAMAGE -> "damage";
            case HEALTH -> "health";
            case FIRE_RATE -> "rate of fire";
            case MOVE_SPEED -> "speed";
            case SHOT_SPEED -> "shot speed";
            case SHOTS -> "shot, fired side by side";
            case PELLETS -> "pellets in a fan";
            case SPLITS -> "split: a shot that hits bursts into two more";
            case POISON -> "of each hit dealt again as poison";
            case LEECH -> "health for each kill";
        };
    }

    private static String decimal(int fixed, int factor) {
        return BigDecimal.valueOf(Fixed.toDouble(fixed) * factor)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** How seldom a card is dealt. */
    enum Rarity {
        COMMON(0xB4BDD6),
        UNCOMMON(0x4FD98B),
        RARE(0x4FA8FF),
        EPIC(0xFFB43A);

        final int color;

        Rarity(int color) {
            this.color = color;
        }

        static Rarity of(float shareOfTopWeight) {
            if (shareOfTopWeight > 0.6f) {
                return shareOfTopWeight > 0.9f ? COMMON : UNCOMMON;
            }
            return shareOfTopWeight > 0.35f ? RARE : EPIC;
        }
    }
}
