package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import dev.rowlock.sim.math.Fixed;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A skill, in tiles and seconds. As it starts it does its {@code rushSeconds}, {@code item} and {@code drone}, and at each
 * pulse its {@code volley}, {@code blast}, {@code web} and {@code wardRadius}.
 *
 * @param pulses left out, there is one, at once
 * @param reach how far along the aim its area is placed; left out, the area follows the pilot
 * @param wardRadius within which hostile shots are destroyed
 * @param rushSeconds for how long it carries the pilot along the aim, at the speed of a dash
 * @param drone the id of a drone, which is launched without using the pilot's charge
 */
public record SkillSpec(
        @Range(min = "0", max = "1000") int energy,
        @FixedPoint @Range(min = "0.5", max = "600") int cooldownSeconds,
        Optional<Pulses> pulses,
        @FixedPoint @Range(min = "1", max = "30") Optional<Integer> reach,
        Optional<Volley> volley,
        Optional<Blast> blast,
        Optional<Web> web,
        @FixedPoint @Range(min = "0.5", max = "12") Optional<Integer> wardRadius,
        @FixedPoint @Range(min = "0.02", max = "2") Optional<Integer> rushSeconds,
        Optional<Gift> item,
        Optional<String> drone) {
    private static final Pulses ONCE = new Pulses(1, Fixed.ONE, 0);

    /** Requires that it does something. */
    public SkillSpec {
        if (Stream.of(volley, blast, web, wardRadius, rushSeconds, item, drone).allMatch(Optional::isEmpty)) {
            throw new IllegalArgumentException(
                    "a skill needs at least one of volley, blast, web, wardRadius, rushSeconds, item and drone");
        }
    }

    /** When it pulses. */
    public Pulses rhythm() {
        return pulses.orElse(ONCE);
    }

    /** The wait from one use to the next. */
    public int cooldownTicks() {
        return Ticks.of(cooldownSeconds);
    }

    /** The widest of its blast, web and ward, or 0 if it works on no area. */
    public int radius() {
        int ofBlast = blast.isPresent() ? blast.get().radius() : 0;
        int ofWeb = web.isPresent() ? web.get().radius() : 0;
        return Math.max(Math.max(ofBlast, ofWeb), wardRadius.orElse(0));
    }

    /** So many pulses, of which the first comes after a delay. */
    public record Pulses(
            @Range(min = "1", max = "100") int count,
            @FixedPoint @Range(min = "0.05", max = "10") int everySeconds,
            @FixedPoint @Range(min = "0", max = "10") int afterSeconds) {}

    /** Slowness added to the enemies in an area. At 1 they freeze. */
    public record Web(
            @FixedPoint @Range(min = "0.5", max = "12") int radius,
            @FixedPoint @Range(min = "0.01", max = "1") int slowness) {}

    /** The effect of an item, for the pilot and for any friend in sight within {@code partyRadius}. */
    public record Gift(
            String id,
            @FixedPoint @Range(min = "0", max = "30") int partyRadius) {}
}
