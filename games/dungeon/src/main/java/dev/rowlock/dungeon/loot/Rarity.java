package dev.rowlock.dungeon.loot;

import java.util.List;

/** How good a piece of gear is, from least to most. */
public enum Rarity {
    /** Plain. */
    COMMON(0, 0),
    /** A little more. */
    MAGIC(1, 1),
    /** The least that a boss leaves. */
    RARE(2, 4),
    /** The only rarity of a named unique. */
    LEGENDARY(3, 4),
    /** Found on the last difficulty alone. */
    MYTHIC(4, 4);

    /** Each by the number that state keeps of it. */
    public static final List<Rarity> ALL = List.of(values());
    /** The same, as content and saves spell them. */
    public static final List<String> IDS = List.of("common", "magic", "rare", "legendary", "mythic");

    /** How many affixes a piece has. */
    public final int minAffixes, maxAffixes;

    Rarity(int minAffixes, int maxAffixes) {
        this.minAffixes = minAffixes;
        this.maxAffixes = maxAffixes;
    }

    /** Its position in {@link #ALL}. */
    @SuppressWarnings("EnumOrdinal") // The list is in this order.
    public int number() {
        return ordinal();
    }

    /** Whether it is as good as another, or better. */
    public boolean isAtLeast(Rarity other) {
        return compareTo(other) >= 0;
    }
}
