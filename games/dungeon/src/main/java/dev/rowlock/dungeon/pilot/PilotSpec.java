package dev.rowlock.dungeon.pilot;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;

/**
 * What every pilot starts with, in tiles and seconds.
 *
 * @param hitRadius what bullets must touch
 * @param drawnRadius what walls stop, and where shots leave from
 * @param experienceForLevels the total needed for level 2, for level 3 and so on; its length sets the top level
 */
public record PilotSpec(
        @Range(min = "1", max = "100000") int health,
        @Range(min = "0", max = "10000") int healthPerLevel,
        @FixedPoint @Range(min = "0.05", max = "1") int hitRadius,
        @FixedPoint @Range(min = "0.1", max = "1") int drawnRadius,
        @FixedPoint @Range(min = "0.5", max = "30") int speed,
        @FixedPoint @Range(min = "1", max = "100") int sightRange,
        @FixedPoint @Range(min = "0", max = "60") int graceSeconds,
        Dash dash,
        @Range(min = "1", max = "1000000000") List<Integer> experienceForLevels) {
    /** Where the content keeps it. */
    public static final String FILE = "pilot.json";

    /** The most levels that any content can let a pilot gain. */
    public static final int MAX_LEVELS_GAINED = 49;

    /** Requires a level table that rises. */
    public PilotSpec {
        experienceForLevels = List.copyOf(experienceForLevels);
        if (experienceForLevels.size() > MAX_LEVELS_GAINED) {
            throw new IllegalArgumentException("experienceForLevels may list " + MAX_LEVELS_GAINED + " levels at most");
        }
        for (int i = 1; i < experienceForLevels.size(); i++) {
            if (experienceForLevels.get(i) <= experienceForLevels.get(i - 1)) {
                throw new IllegalArgumentException("experienceForLevels[" + i + "] must be more than the one before");
            }
        }
    }

    /** The level, from 1, that this much experience earns. */
    public int levelAt(int experience) {
        int gained = 0;
        while (gained < experienceForLevels.size() && experience >= experienceForLevels.get(gained)) {
            gained++;
        }
        return 1 + gained;
    }

    /** A burst of speed, which gives no protection. The cooldown runs from its start. */
    public record Dash(
            @FixedPoint @Range(min = "0.5", max = "60") int speed,
            @FixedPoint @Range(min = "0.02", max = "2") int seconds,
            @FixedPoint @Range(min = "0.1", max = "60") int cooldownSeconds) {}
}
