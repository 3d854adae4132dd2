package dev.rowlock.dungeon.champion;

import java.util.List;

/** What a champion's leader can do that its kind cannot. */
public enum Affix {
    /** Heals when a pilot near it is hurt. */
    VAMPIRIC,
    /** Cannot be hurt for a moment, every so often. */
    SHIELDING,
    /** Shares every blow with its minions. */
    HEALTH_LINK,
    /** Leaves a trail that erupts, and blows up after it dies. */
    MOLTEN,
    /** Rings its quarry with ice, which pins. */
    FROZEN,
    /** Answers a blow with a line of lightning. */
    THUNDERING,
    /** Marks a place near its quarry, and appears there. */
    TELEPORTING,
    /** Moves and fires faster. */
    FAST;

    /** Every affix, by {@link #number}. */
    public static final List<Affix> ALL = List.of(values());

    /** Their ids, by {@link #number}. */
    public static final List<String> IDS =
            List.of("vampiric", "shielding", "healthLink", "molten", "frozen", "thundering", "teleporting", "fast");

    /** How state and events refer to it. */
    @SuppressWarnings("EnumOrdinal") // The ids are listed in this order.
    public int number() {
        return ordinal();
    }

    int bit() {
        return 1 << number();
    }

    /** The affixes that a leader cannot be given once it has this one. */
    int excluded() {
        return this == TELEPORTING || this == FAST ? TELEPORTING.bit() | FAST.bit() : bit();
    }
}
