package dev.rowlock.dungeon.pilot;

import dev.rowlock.sim.math.Fixed;

/** Something about a pilot that upgrades change. Its bounds keep any mix of upgrades from overflowing a tick. */
public enum Stat {
    /** A factor on the weapon's damage. */
    DAMAGE("damage", Fixed.ONE, Fixed.ratio(1, 10), Fixed.of(256)),
    /** A factor on levelled health. */
    HEALTH("health", Fixed.ONE, Fixed.ratio(1, 1024), Fixed.of(64)),
    /** A factor on shots per second. */
    FIRE_RATE("fireRate", Fixed.ONE, Fixed.ratio(1, 10), Fixed.of(8)),
    /** A factor on walking speed. */
    MOVE_SPEED("moveSpeed", Fixed.ONE, Fixed.ratio(1, 10), Fixed.of(4)),
    /** A factor on the speed of shots. Their range stays the same. */
    SHOT_SPEED("shotSpeed", Fixed.ONE, Fixed.ratio(1, 10), Fixed.of(8)),
    /** How many shots leave side by side. */
    SHOTS("shots", Fixed.ONE, Fixed.ONE, Fixed.of(5)),
    /** How many pellets each shot fans into. */
    PELLETS("pellets", Fixed.ONE, Fixed.ONE, Fixed.of(9)),
    /** How many generations of children a shot has. */
    SPLITS("splits", 0, 0, Fixed.of(3)),
    /** The share of a hit's damage that its dose deals again over time. */
    POISON("poison", 0, 0, Fixed.of(16)),
    /** Health regained for each kill. */
    LEECH("leech", 0, 0, Fixed.of(10_000));

    private final String column;
    private final int base;
    private final int min;
    private final int max;

    Stat(String column, int base, int min, int max) {
        this.column = column;
        this.base = base;
        this.min = min;
        this.max = max;
    }

    String column() {
        return column;
    }

    /** The value (base + added) x factor, within bounds. All are Q16.16. */
    public int valueWith(long added, int factor) {
        long sum = Math.max(base + added, min);
        return (int) Math.max(min, Math.min((sum * factor) >> Fixed.FRACTION_BITS, max));
    }
}
