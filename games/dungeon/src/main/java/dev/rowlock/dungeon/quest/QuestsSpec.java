package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.dungeon.people.Beat;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The story.
 *
 * @param waypointEveryFloors a floor whose number is a multiple of this has a waypoint
 * @param lastBoss the id of the enemy whose death opens the way to the credits
 * @param chains by id
 */
public record QuestsSpec(
        @Range(min = "2", max = "1000") int waypointEveryFloors,
        String lastBoss,
        Credits credits,
        Map<String, Chain> chains) {
    /** Where the content keeps it. */
    public static final String FILE = "quests.json";

    /** The most objectives in one quest. */
    public static final int MAX_OBJECTIVES = 4;

    static final int MAX_CHAINS = 8, MAX_QUESTS = 128, MAX_COUNT = 9999;

    private static final int MAX_CREDITS_LINES = 100;

    /** Requires few enough chains and quests for a character to hold. */
    public QuestsSpec {
        if (chains.size() > MAX_CHAINS
                || chains.values().stream()
                                .mapToInt(chain -> chain.quests().size())
                                .sum()
                        > MAX_QUESTS) {
            throw new IllegalArgumentException(
                    "there can be " + MAX_CHAINS + " chains and " + MAX_QUESTS + " quests at most");
        }
    }

    /**
     * What rolls by at the end.
     *
     * @param lines one that starts with "# " is a heading
     */
    public record Credits(
            @FixedPoint @Range(min = "1", max = "600") int seconds, List<String> lines) {
        /** Requires few enough lines to show. */
        public Credits {
            if (lines.size() > MAX_CREDITS_LINES) {
                throw new IllegalArgumentException("there can be " + MAX_CREDITS_LINES + " lines at most");
            }
        }
    }

    /**
     * Quests that one person gives, each once the one before is complete.
     *
     * @param giver a person's id
     */
    public record Chain(String title, String giver, List<Link> quests) {}

    /**
     * One quest.
     *
     * @param id under which characters save it
     * @param after the id of a quest in another chain that must be complete too
     * @param offer the scene in which it is given
     * @param reminder what the giver says meanwhile, and the journal shows
     * @param thanks the scene in which it is handed in
     */
    public record Link(
            String id,
            String title,
            Optional<String> after,
            List<Beat> offer,
            Beat reminder,
            List<Objective> objectives,
            List<Beat> thanks,
            Reward reward) {
        /** Requires one to four objectives. */
        public Link {
            if (objectives.isEmpty() || objectives.size() > MAX_OBJECTIVES) {
                throw new IllegalArgumentException("a quest must have 1 to " + MAX_OBJECTIVES + " objectives");
            }
        }
    }

    /**
     * What a quest pays.
     *
     * @param item the id of an item
     * @param gear the least rarity of a piece of gear
     */
    public record Reward(
            @Range(min = "0", max = "1000000") int experience, Optional<String> item, Optional<Rarity> gear) {}
}
