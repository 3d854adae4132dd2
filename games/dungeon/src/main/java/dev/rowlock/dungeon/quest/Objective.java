package dev.rowlock.dungeon.quest;

import dev.rowlock.dungeon.people.Beat;
import dev.rowlock.sim.content.Range;
import java.util.List;

/** One thing that a quest asks for, as content writes it. Dungeons, enemies and people go by their ids. */
public sealed interface Objective {
    /** Leave none alive of those who were posted in a room, so many times, on any floors of a dungeon. */
    record Clear(
            String dungeon, @Range(min = "1", max = "9999") int rooms) implements Objective {}

    /** Be alive on the floor while so many of a kind of enemy die. */
    record Slay(
            String enemy, @Range(min = "1", max = "9999") int count) implements Objective {}

    /** Stand on a floor of a dungeon, or on a deeper one. */
    record Reach(
            String dungeon, @Range(min = "1", max = "1000") int floor) implements Objective {}

    /** Address a person, who plays a scene. */
    record Talk(String person, List<Beat> scene) implements Objective {}

    /**
     * Use so many relics, which stand on a dungeon's floors while someone needs them.
     *
     * @param relic what one is called
     */
    record Activate(
            String dungeon,
            String relic,
            @Range(min = "1", max = "6") int count) implements Objective {}
}
