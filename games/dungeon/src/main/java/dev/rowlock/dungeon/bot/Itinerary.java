package dev.rowlock.dungeon.bot;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.quest.Goal;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.waypoint.Waypoints;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.List;

/** Where the party should go next. It reads only the state, so every bot in a party comes to the same answer. */
final class Itinerary {
    private static final int NOWHERE = -1;

    /** A party is up to a health factor of 1, plus 1 for every so many levels of its weakest pilot. */
    private static final int LEVELS_PER_HEALTH_FACTOR = 3;

    private final Pilots pilots;
    private final int maxLevel;
    private final Delve delve;
    private final Quests quests;
    /** By kind of enemy, the easiest dungeon whose boss it is. */
    private final int[] lairOf;

    private int dungeon;
    private int floor;
    private boolean isQuest;

    Itinerary(World world, Campaign campaign) {
        pilots = world.pilots();
        maxLevel = pilots.spec.levelAt(Integer.MAX_VALUE);
        delve = campaign.delve();
        quests = campaign.quests();
        lairOf = new int[world.enemies().kinds.size()];
        Arrays.fill(lairOf, NOWHERE);
        for (int each = 0; each < delve.dungeons.size(); each++) {
            int boss =
                    world.enemies().kinds.ids().indexOf(delve.dungeons.get(each).boss());
            lairOf[boss] = isEasier(each, lairOf[boss]) ? each : lairOf[boss];
        }
    }

    /** Chooses the easiest dungeon that a quest names, or to train in the hardest that the party is up to. */
    void plan() {
        dungeon = NOWHERE;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            for (int position = 0; pilots.isAlive(pilot) && position < quests.log.activeCount(pilot); position++) {
                consider(
                        pilot,
                        quests.story.quest(quests.log.active(pilot, position)).goals());
            }
        }
        int level = weakestLevel();
        int limit =
                level == maxLevel ? Integer.MAX_VALUE : Fixed.ONE + Fixed.ratio(level - 1, LEVELS_PER_HEALTH_FACTOR);
        isQuest = dungeon != NOWHERE && (healthFactor(dungeon) <= limit || dungeon == hardestUpTo(limit));
        if (!isQuest) {
            dungeon = hardestUpTo(limit);
            floor = level == maxLevel ? delve.spec.maxDepth() : Waypoints.FIRST_FLOOR;
        }
    }

    int dungeon() {
        return dungeon;
    }

    /** The floor to make for. */
    int floor() {
        return floor;
    }

    /** Whether a quest sends the party there. */
    boolean isQuest() {
        return isQuest;
    }

    private void consider(int pilot, List<Goal> goals) {
        for (int i = 0; i < goals.size(); i++) {
            Goal goal = goals.get(i);
            int place = goal.isInDungeon()
                    ? goal.target()
                    : goal.kind() == Goal.Kind.SLAY ? lairOf[goal.target()] : NOWHERE;
            if (place == NOWHERE || quests.log.lacking(pilot, goal) == 0) {
                continue;
            }
            if (isEasier(place, dungeon)) {
                dungeon = place;
                floor = Waypoints.FIRST_FLOOR;
            }
            if (place == dungeon && goal.kind() == Goal.Kind.REACH) {
                floor = Math.max(floor, goal.count());
            }
        }
    }

    /** Or the easiest, if all are harder. */
    private int hardestUpTo(int limit) {
        int best = 0;
        for (int other = 1; other < delve.dungeons.size(); other++) {
            int factor = healthFactor(other);
            if (healthFactor(best) > limit
                    ? factor < healthFactor(best)
                    : factor > healthFactor(best) && factor <= limit) {
                best = other;
            }
        }
        return best;
    }

    private boolean isEasier(int one, int other) {
        return other == NOWHERE || healthFactor(one) < healthFactor(other);
    }

    private int healthFactor(int ofDungeon) {
        return delve.dungeons.get(ofDungeon).healthFactor();
    }

    private int weakestLevel() {
        int weakest = maxLevel;
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            weakest = pilots.isAlive(pilot) ? Math.min(weakest, pilots.level[pilot]) : weakest;
        }
        return weakest;
    }
}
