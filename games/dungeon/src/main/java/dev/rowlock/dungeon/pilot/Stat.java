package dev.rowlock.dungeon.pilot;

import dev.rowlock.sim.math.Fixed;
import java.util.List;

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
    LEECH("leech", 0, 0, Fixed.of(10_000)),
    /** How strongly a pilot's hits web what they strike. */
    STASIS("stasis", 0, 0, Fixed.of(8)),
    /** Added to the odds that a hit is critical. */
    CRIT_CHANCE("critChance", 0, 0, Fixed.ONE),
    /** A factor on the damage of a critical hit. */
    CRIT_DAMAGE("critDamage", Fixed.of(2), Fixed.ONE, Fixed.of(8)),
    /** A factor on the rounds in a magazine. */
    MAGAZINE("magazine", Fixed.ONE, Fixed.ratio(1, 10), Fixed.of(8)),
    /** A factor on the speed of a reload. */
    RELOAD_SPEED("reloadSpeed", Fixed.ONE, Fixed.ratio(1, 10), Fixed.of(8)),
    /** A factor on how far a weapon reaches. */
    RANGE("range", Fixed.ONE, Fixed.ratio(1, 4), Fixed.of(3)),
    /** How many more enemies each shot, pellet, chain, swing or blast can hit. */
    PIERCE("pierce", 0, 0, Fixed.of(8)),
    /** A factor on how far a hit shoves. */
    KNOCKBACK("knockback", Fixed.ONE, 0, Fixed.of(16)),
    /** The share that is added to a hit on an enemy below half its health. */
    EXECUTION("execution", 0, 0, Fixed.of(4)),
    /** Health regained each second. */
    REGENERATION("regeneration", 0, 0, Fixed.of(10_000)),
    /** A factor on the damage that a pilot takes. */
    DAMAGE_TAKEN("damageTaken", Fixed.ONE, Fixed.ratio(1, 4), Fixed.of(2));

    /** The stats that do not depend on which weapon is in hand. */
    private static final List<Stat> OF_PILOT = List.of(HEALTH, MOVE_SPEED, LEECH, STASIS, REGENERATION, DAMAGE_TAKEN);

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

    /** Refuses, as content, an effect that belongs to one weapon but would alter the pilot. */
    public static void requireWeaponStats(Modifiers effect) {
        for (Stat stat : OF_PILOT) {
            if (effect.addedTo(stat) != 0 || effect.factorOn(stat) != Fixed.ONE) {
                throw new IllegalArgumentException(
                        "the effect alters one weapon, so it cannot change the pilot's " + stat.column);
            }
        }
    }

    /** The nearest value that is within bounds. */
    public int bounded(int value) {
        return Fixed.clamp(value, min, max);
    }

    /** A finished value with one more effect on top: (value + add) x multiply, within bounds. */
    public int altered(int value, Modifiers effect) {
        return valueWith((long) value - base + effect.addedTo(this), effect.factorOn(this));
    }

    /** The value (base + added) x factor, within bounds. All are Q16.16. */
    public int valueWith(long added, int factor) {
        long sum = Math.max(base + added, min);
        return (int) Math.max(min, Math.min((sum * factor) >> Fixed.FRACTION_BITS, max));
    }
}
