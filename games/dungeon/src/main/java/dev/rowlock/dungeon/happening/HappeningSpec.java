package dev.rowlock.dungeon.happening;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.site.Prize;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Map;

/**
 * What can happen on a floor, in tiles and seconds.
 *
 * @param quietWeight the weight of no event at all
 */
public record HappeningSpec(
        @Range(min = "0", max = "1000000") int quietWeight, Map<String, Entry> events, ShrineSpec shrines) {
    /** Where the content keeps it. */
    public static final String FILE = "happenings.json";

    /** A line of the table, which is drawn from on floors from {@code fromDepth} down. */
    public record Entry(
            @Range(min = "0", max = "1000000") int weight,
            @Range(min = "1", max = "1000") int fromDepth,
            Event event) {}

    /** What happens. */
    public sealed interface Event {
        /**
         * An enemy that sits until it is hit, and then runs for {@code fleeSeconds}, the last {@code tauntSeconds} of
         * which it spends standing.
         */
        record Goblin(
                String enemy,
                @FixedPoint @Range(min = "5", max = "120") int fleeSeconds,
                @FixedPoint @Range(min = "0.5", max = "5") int tauntSeconds,
                @FixedPoint @Range(min = "0.5", max = "60") int shedSeconds,
                Prize prize)
                implements Event {}

        /** A stone that calls up {@code waves} of {@code guards} when it is touched, and pays when the last is dead. */
        record Altar(
                String enemy,
                @Range(min = "1", max = "10") int waves,
                @Range(min = "1", max = "12") int guards,
                Prize prize)
                implements Event {}

        /** The floor's enemies, apart from its boss, move and fire faster, and drop more. */
        record Frenzy(
                @FixedPoint @Range(min = "1", max = "1.5") int pace,
                @FixedPoint @Range(min = "1", max = "10") int lootFactor)
                implements Event {}
    }

    /** {@code chance} is for each room, and each of the {@code blessings} is as likely. */
    public record ShrineSpec(
            @FixedPoint @Range(min = "0", max = "1") int chance,
            @FixedPoint @Range(min = "1", max = "600") int seconds,
            Map<String, Modifiers> blessings) {}
}
