package dev.rowlock.dungeon.champion;

import dev.rowlock.dungeon.emitter.Strike;
import dev.rowlock.dungeon.site.Prize;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/**
 * How common and how strong champions are, in tiles and seconds.
 *
 * @param chance the odds that an enemy leads a pack, until the floor has {@code maxPacks}
 * @param prize what a leader is sure to leave
 */
public record ChampionSpec(
        @Range(min = "1", max = "1000") int fromDepth,
        @FixedPoint @Range(min = "0", max = "1") int chance,
        @Range(min = "0", max = "2") int maxPacks,
        @Range(min = "1", max = "1000") int secondAffixDepth,
        @Range(min = "1", max = "1000") int thirdAffixDepth,
        @Range(min = "1", max = "6") int minions,
        Might leader,
        Might minion,
        Prize prize,
        Vampiric vampiric,
        Shielding shielding,
        HealthLink healthLink,
        Molten molten,
        Strike frozen,
        Strike thundering,
        Teleporting teleporting,
        Fast fast) {
    /** Where the content keeps it. */
    public static final String FILE = "champions.json";

    int affixesAt(int depth) {
        return 1 + (depth >= secondAffixDepth ? 1 : 0) + (depth >= thirdAffixDepth ? 1 : 0);
    }

    /** Factors on what an ordinary enemy of the same kind has. */
    public record Might(
            @FixedPoint @Range(min = "1.1", max = "20") int health,
            @FixedPoint @Range(min = "1", max = "2") int damage) {}

    /** A pilot within {@code range} who loses a share of their health heals the leader by {@code factor} times that share of its own. */
    public record Vampiric(
            @FixedPoint @Range(min = "1", max = "15") int range,
            @FixedPoint @Range(min = "0.1", max = "10") int factor) {}

    /** The shield is down for {@code restSeconds}, and then up for {@code seconds}. */
    public record Shielding(
            @FixedPoint @Range(min = "0.5", max = "10") int seconds,
            @FixedPoint @Range(min = "1", max = "60") int restSeconds) {}

    /** Only minions within {@code range} of the leader take a share. */
    public record HealthLink(
            @FixedPoint @Range(min = "1", max = "15") int range) {}

    /** The {@code trail} is marked under the leader as it goes, and the {@code death} where it falls. */
    public record Molten(Strike trail, Strike death) {}

    /** The leader appears at a {@code distance} from its quarry. */
    public record Teleporting(
            @FixedPoint @Range(min = "2", max = "12") int distance,
            @FixedPoint @Range(min = "1", max = "60") int restSeconds) {}

    /** A factor on the leader's speed and its rate of fire. */
    public record Fast(
            @FixedPoint @Range(min = "1.1", max = "2") int pace) {}
}
