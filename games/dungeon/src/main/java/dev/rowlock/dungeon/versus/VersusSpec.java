package dev.rowlock.dungeon.versus;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;

/**
 * Arena's rules and map, in tiles and seconds.
 *
 * @param fragsToWin the score that ends a round before its time
 * @param countdownSeconds the warning of a round, once there are two pilots
 * @param resultsSeconds the pause between two rounds
 * @param refitSeconds for how long into each life of a fight a loadout, a hull and a class can be changed
 * @param creditSeconds for how long after a hit the attacker earns a death by any other cause
 * @param damageFactor multiplies all that one pilot does to another
 * @param bodyRadius how large a pilot is to rivals' attacks
 * @param maxSlowness the most of a pilot's speed that rivals' webs take
 * @param standIn the harmless kind of enemy whose rows take attacks on pilots' behalf
 * @param supplies by the id of their item
 * @param ground the map's rows, in the characters that {@link Plan} reads
 * @param storeys the rows of each layer of platforms, lowest first
 */
public record VersusSpec(
        @Range(min = "1", max = "1000") int fragsToWin,
        @Range(min = "10", max = "3600") int roundSeconds,
        @Range(min = "1", max = "60") int countdownSeconds,
        @Range(min = "1", max = "600") int resultsSeconds,
        @FixedPoint @Range(min = "0.5", max = "60") int respawnSeconds,
        @Range(min = "1", max = "600") int refitSeconds,
        @FixedPoint @Range(min = "0", max = "60") int creditSeconds,
        @FixedPoint @Range(min = "0.1", max = "10") int damageFactor,
        @FixedPoint @Range(min = "0.1", max = "1") int bodyRadius,
        @FixedPoint @Range(min = "0", max = "0.9") int maxSlowness,
        String standIn,
        Sparring sparring,
        Map<String, Supply> supplies,
        List<String> ground,
        List<List<String>> storeys) {
    /** Where the content keeps it. */
    public static final String FILE = "arena.json";

    /** Keeps its own copy of the map. */
    public VersusSpec {
        ground = List.copyOf(ground);
        storeys = storeys.stream().map(List::copyOf).toList();
    }

    static VersusSpec read(Content content) {
        return content.read(FILE, VersusSpec.class);
    }

    /**
     * What a pilot who is alone practises on.
     *
     * @param atOnce how many are in the arena at most
     * @param enemies ids, used in turn, over and over
     */
    public record Sparring(
            @Range(min = "0", max = "32") int atOnce,
            @FixedPoint @Range(min = "0.1", max = "60") int everySeconds,
            List<String> enemies) {
        /** Requires an enemy. */
        public Sparring {
            enemies = List.copyOf(enemies);
            if (enemies.isEmpty()) {
                throw new IllegalArgumentException("name at least one enemy, or set atOnce to 0 to have none");
            }
        }
    }

    /** An item that lies wherever the ground has its {@code mark}, and comes back {@code seconds} after it is taken. */
    public record Supply(
            String mark, @Range(min = "1", max = "600") int seconds) {
        /** Requires a mark that means nothing else. */
        public Supply {
            if (!mark.matches("[a-uw-z]")) {
                throw new IllegalArgumentException("the mark must be one small letter other than v");
            }
        }
    }
}
