package dev.rowlock.dungeon.people;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;

/**
 * Who lives in the hub, in tiles and seconds.
 *
 * @param reach how near a pilot must stand to talk
 * @param people by id
 */
public record PeopleSpec(
        @FixedPoint @Range(min = "0.02", max = "2") int turnSeconds,
        @FixedPoint @Range(min = "0.02", max = "2") int stepSeconds,
        @FixedPoint @Range(min = "0.1", max = "60") int minIdleSeconds,
        @FixedPoint @Range(min = "0.1", max = "60") int maxIdleSeconds,
        @FixedPoint @Range(min = "2", max = "4") int reach,
        Map<String, Person> people) {
    /** Where the content keeps it. */
    public static final String FILE = "people.json";

    static final int MAX_PEOPLE = 16;

    /** Requires idle times in order, and no more than 16 people. */
    public PeopleSpec {
        if (minIdleSeconds > maxIdleSeconds) {
            throw new IllegalArgumentException("minIdleSeconds must be no more than maxIdleSeconds");
        }
        if (people.size() > MAX_PEOPLE) {
            throw new IllegalArgumentException("there can be " + MAX_PEOPLE + " people at most");
        }
    }

    /**
     * One of them.
     *
     * @param column with the row, their own tile of the hub's plan, from 0
     * @param roamTiles how far they stray from it along each axis
     * @param chatter what they say, in turn, to a pilot with whom they have no business
     */
    public record Person(
            String name,
            Figure figure,
            @Range(min = "1", max = "98") int column,
            @Range(min = "1", max = "98") int row,
            @Range(min = "0", max = "8") int roamTiles,
            List<List<Beat>> chatter) {
        /** Requires something to say. */
        public Person {
            if (chatter.isEmpty()) {
                throw new IllegalArgumentException("chatter must hold at least one scene");
            }
        }
    }

    /** What someone looks like. */
    public enum Figure {
        /** In a greatcoat, with a banner. */
        SOLDIER,
        /** In an apron, with a hammer. */
        SMITH,
        /** Under a wide hat, with a staff. */
        SCHOLAR,
        /** A small automaton with a lamp. */
        LAMPLIGHTER
    }
}
