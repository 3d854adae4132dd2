package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Optional;

/**
 * One weapon before upgrades, in tiles and seconds.
 *
 * @param renown what a character needs to unlock it
 * @param targets the most enemies that one shot, pellet, chain, swing or blast can hit
 * @param fanDegrees the angle between the extra pellets that upgrades give
 * @param knockback how far a hit shoves a small enemy
 * @param extraCritChance added to the odds that all weapons share
 */
public record WeaponSpec(
        @Range(min = "0", max = "10000") int renown,
        Behaviour behaviour,
        @Range(min = "1", max = "100000") int damage,
        @FixedPoint @Range(min = "0.1", max = "60") int shotsPerSecond,
        @FixedPoint @Range(min = "1", max = "100") int range,
        @Range(min = "1", max = "32") int targets,
        @FixedPoint @Range(min = "0", max = "45") int fanDegrees,
        @FixedPoint @Range(min = "0", max = "5") int knockback,
        @FixedPoint @Range(min = "0", max = "1") Optional<Integer> extraCritChance,
        Ammunition ammunition,
        Evolution evolution) {
    /** The most {@code targets} of a shot that passes through them. */
    static final int MAX_TARGETS_IN_FLIGHT = 8;

    /** Limits a piercing shot to the victims that it can remember. */
    public WeaponSpec {
        if (behaviour instanceof Behaviour.Flying
                && !(behaviour instanceof Behaviour.Lob)
                && targets > MAX_TARGETS_IN_FLIGHT) {
            throw new IllegalArgumentException(
                    "a shot that flies through its targets can have " + MAX_TARGETS_IN_FLIGHT + " at most");
        }
    }

    /**
     * What it fires from. Since a reserve always comes back, no pilot is ever left without a way to fight.
     *
     * @param restockSeconds the wait for each round to return to the reserve
     */
    public record Ammunition(
            @Range(min = "1", max = "999") int magazine,
            @Range(min = "1", max = "9999") int reserve,
            @FixedPoint @Range(min = "0.02", max = "10") int reloadSeconds,
            @FixedPoint @Range(min = "0.02", max = "10") int restockSeconds) {}

    /** What it becomes at Survival's last crystal threshold. */
    public record Evolution(String name, Modifiers effect) {
        private static final int MAX_NAME_LENGTH = 24;

        /** Requires a name that fits the HUD, and an effect on the weapon alone. */
        public Evolution {
            if (name.isBlank() || name.length() > MAX_NAME_LENGTH) {
                throw new IllegalArgumentException("the name must have 1 to " + MAX_NAME_LENGTH + " characters");
            }
            Stat.requireWeaponStats(effect);
        }
    }
}
