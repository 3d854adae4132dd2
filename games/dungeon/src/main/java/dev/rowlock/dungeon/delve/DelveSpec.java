package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.floor.FloorSpec;
import dev.rowlock.dungeon.floor.Lair;
import dev.rowlock.dungeon.hub.HubSpec;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * The mode's numbers, in tiles and seconds.
 *
 * @param maxDepth the last floor, which has only a way home
 * @param difficulties from the mildest, each with all the floors of every dungeon
 * @param styles the shapes of floor, by id
 * @param dungeons by id, each with a portal in the hub
 */
public record DelveSpec(
        @Range(min = "1", max = "1000") int maxDepth,
        List<Difficulty> difficulties,
        PartySpec party,
        FloorSpec floors,
        Map<String, Style> styles,
        GarrisonSpec garrison,
        Map<String, Dungeon> dungeons,
        HubSpec hub) {
    /** Where the content keeps it. */
    public static final String FILE = "delve.json";

    /** The most difficulties, and the most floors in one. */
    public static final int MAX_DIFFICULTIES = 4, MAX_FLOORS = 1000;

    /** Requires 1 to 4 difficulties, a style for the first floor, and a place in the hub for each dungeon's portal. */
    public DelveSpec {
        if (difficulties.isEmpty() || difficulties.size() > MAX_DIFFICULTIES) {
            throw new IllegalArgumentException("there must be 1 to " + MAX_DIFFICULTIES + " difficulties");
        }
        Occurrence.requireOneFromTheStart(styles.values(), "style");
        var taken = new BitSet();
        dungeons.forEach((id, dungeon) -> {
            if (!hub.hasPortal(dungeon.portal()) || taken.get(dungeon.portal())) {
                throw new IllegalArgumentException(
                        "dungeons." + id + ".portal must be a digit of the hub's plan that no other dungeon has");
            }
            taken.set(dungeon.portal());
        });
    }

    /**
     * How much harder every floor is made.
     *
     * @param healthFactor on every enemy's health
     * @param damageFactor on every enemy's damage
     */
    public record Difficulty(
            String name,
            @FixedPoint @Range(min = "0.1", max = "100") int healthFactor,
            @FixedPoint @Range(min = "0.1", max = "100") int damageFactor) {}

    /**
     * How the party travels and recovers.
     *
     * @param gatherSeconds how long a portal takes when every living pilot stands in it
     * @param patienceSeconds how long it takes when only some do
     * @param leaveSeconds how long leaving a floor takes
     * @param idleSeconds how long a pilot may stand still on a floor, while another watches, before leaving it too
     * @param returnSeconds the pause between the last pilot's going and the party's return
     * @param floorRecovery the share of full health that returns each second on a floor
     * @param hubRecovery the same in the hub
     */
    public record PartySpec(
            @FixedPoint @Range(min = "0.5", max = "3") int portalRadius,
            @FixedPoint @Range(min = "0.1", max = "60") int gatherSeconds,
            @FixedPoint @Range(min = "0.1", max = "600") int patienceSeconds,
            @FixedPoint @Range(min = "0.1", max = "60") int leaveSeconds,
            @FixedPoint @Range(min = "1", max = "600") int idleSeconds,
            @FixedPoint @Range(min = "0.1", max = "60") int returnSeconds,
            @FixedPoint @Range(min = "0", max = "1") int floorRecovery,
            @FixedPoint @Range(min = "0", max = "1") int hubRecovery) {}

    /**
     * When a shape of floor is used.
     *
     * @param noticeFactor on how far enemies notice a pilot from
     */
    public record Style(
            @Range(min = "1", max = "10000") int weight,
            @Range(min = "1", max = "1000") int fromDepth,
            @FixedPoint @Range(min = "0.1", max = "4") int noticeFactor)
            implements Occurrence {}

    /**
     * What lies behind a portal. All dungeons have the same floors and enemies.
     *
     * @param portal the digit of the hub's plan that it stands on
     * @param healthFactor on every enemy's health, which is still at least 1
     * @param lootFactor on the odds of a drop, which are still at most certain
     */
    public record Dungeon(
            @Range(min = "1", max = "9") int portal,
            String boss,
            @FixedPoint @Range(min = "0.0001", max = "100") int healthFactor,
            @FixedPoint @Range(min = "0", max = "100") int lootFactor,
            Lair lair) {}
}
