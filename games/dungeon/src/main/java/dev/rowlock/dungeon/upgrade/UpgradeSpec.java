package dev.rowlock.dungeon.upgrade;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;
import java.util.Map;
import java.util.Optional;

/**
 * One card. A stat is (its base + every {@code add}) x every {@code multiply}, over the cards that a pilot holds.
 *
 * @param weight its odds of being offered, relative to the others
 * @param limit the most copies that one pilot can hold, if there is a limit
 * @param botRating of the cards on offer, a bot or a timeout picks the one rated highest
 */
public record UpgradeSpec(
        @Range(min = "1", max = "10000") int weight,
        @Range(min = "1", max = "100") Optional<Integer> limit,
        @Range(min = "0", max = "100") int botRating,
        @FixedPoint @Range(min = "-1000", max = "1000") Optional<Map<Stat, Integer>> add,
        @FixedPoint @Range(min = "0.01", max = "100") Optional<Map<Stat, Integer>> multiply) {
    /** Where the content keeps them. */
    public static final String FILE = "upgrades.json";

    /** Reads every card. */
    public static Catalog<UpgradeSpec> catalog(Content content) {
        return new Catalog<>(FILE, "upgrade", content.read(FILE, Listing.class).upgrades());
    }

    /** What it does to stats. It allocates. */
    public Modifiers effect() {
        return new Modifiers(add, multiply);
    }

    int addedTo(Stat stat) {
        return effect(add, stat, 0);
    }

    int factorOn(Stat stat) {
        return effect(multiply, stat, Fixed.ONE);
    }

    boolean allowsAnother(int copiesHeld) {
        return limit.isEmpty() || copiesHeld < limit.get();
    }

    private static int effect(Optional<Map<Stat, Integer>> effects, Stat stat, int none) {
        Integer effect = effects.isPresent() ? effects.get().get(stat) : null;
        return effect == null ? none : effect;
    }

    record Listing(Map<String, UpgradeSpec> upgrades) {
        Listing {
            if (upgrades.values().stream()
                            .filter(card -> card.limit().isEmpty())
                            .count()
                    < Hands.CARDS_PER_OFFER) {
                throw new IllegalArgumentException("at least " + Hands.CARDS_PER_OFFER
                        + " upgrades must have no limit, so that an offer can always be filled");
            }
        }
    }
}
