package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.upgrade.Hands;
import dev.rowlock.dungeon.upgrade.UpgradeSpec;
import dev.rowlock.sim.look.Icon;
import java.util.List;
import java.util.stream.IntStream;

/** What an upgrade's card says. All of it is read from the content, so it is true of any upgrade. */
record CardFace(String title, List<String> effects, Icon icon, Rarity rarity) {
    static final String INSTRUCTION =
            "Choose one. Every card also gives " + StatText.added(Stat.DAMAGE, Hands.DAMAGE_PER_UPGRADE) + ".";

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
                        StatText.lines(upgrades.get(upgrade).effect()),
                        Emblems.of(
                                upgrades.ids().get(upgrade),
                                upgrades.get(upgrade).effect()),
                        Rarity.of((float) upgrades.get(upgrade).weight() / topWeight)))
                .toList();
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
