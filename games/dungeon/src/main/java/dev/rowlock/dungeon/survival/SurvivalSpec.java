package dev.rowlock.dungeon.survival;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;

/**
 * The shape of a run, in tiles and seconds.
 *
 * @param pickSeconds how long the match waits for cards to be picked
 * @param warmUpSeconds how long the first enemies wait for a pilot to move or fire
 * @param restartSeconds the pause between a wipe and the next run
 * @param spawnDistance how far from every pilot an enemy appears, where there is room
 * @param maxEnemies waves wait while this many are alive
 * @param spawnsPerExtraPilot what each living pilot after the first adds to a wave's rate, as a share of it
 * @param healthGrowthPerWave multiplies the health of new enemies other than bosses, with each wave
 * @param damageGrowthPerWave multiplies the damage of all new enemies, with each wave
 * @param waves in order; the last never ends
 */
public record SurvivalSpec(
        ArenaSpec arena,
        @Range(min = "1", max = "600") int pickSeconds,
        @Range(min = "0", max = "600") int warmUpSeconds,
        @FixedPoint @Range(min = "0.1", max = "600") int restartSeconds,
        @FixedPoint @Range(min = "0", max = "100") int spawnDistance,
        @Range(min = "1", max = "2500") int maxEnemies,
        @FixedPoint @Range(min = "0", max = "4") int spawnsPerExtraPilot,
        @FixedPoint @Range(min = "1", max = "4") int healthGrowthPerWave,
        @FixedPoint @Range(min = "1", max = "4") int damageGrowthPerWave,
        @Range(min = "1", max = "3600") int waveSeconds,
        List<Wave> waves,
        Bosses bosses) {
    /** Where the content keeps it. */
    public static final String FILE = "survival.json";

    private static final int MAX_WAVES = 1000;

    /** Requires a wave. */
    public SurvivalSpec {
        waves = List.copyOf(waves);
        if (waves.isEmpty() || waves.size() > MAX_WAVES) {
            throw new IllegalArgumentException("there must be 1 to " + MAX_WAVES + " waves");
        }
    }

    /**
     * A square of blocks, each eight tiles wide.
     *
     * @param pillarChance the odds that a block has a pillar
     */
    public record ArenaSpec(
            @Range(min = "2", max = "16") int blocksAcross,
            @FixedPoint @Range(min = "0", max = "1") int pillarChance) {}

    /**
     * A stretch of a run.
     *
     * @param enemies the weight with which each kind, by id, is drawn
     */
    public record Wave(
            @FixedPoint @Range(min = "0", max = "300") int enemiesPerSecond,
            @Range(min = "1", max = "10000") Map<String, Integer> enemies) {
        /** Requires an enemy. */
        public Wave {
            if (enemies.isEmpty()) {
                throw new IllegalArgumentException("a wave needs at least one kind of enemy");
            }
        }
    }

    /**
     * When bosses come.
     *
     * @param order enemy ids, used in turn, over and over
     * @param healthGainPerBoss added to a factor of 1 on a boss's health for each that came before it
     * @param healthPerExtraPilot what each living pilot after the first adds to a boss's health, as a share of it
     * @param waveShare a factor on the waves' rate while a boss lives
     */
    public record Bosses(
            @Range(min = "1", max = "3600") int everySeconds,
            List<String> order,
            @FixedPoint @Range(min = "0", max = "100") int healthGainPerBoss,
            @FixedPoint @Range(min = "0", max = "4") int healthPerExtraPilot,
            @FixedPoint @Range(min = "0", max = "1") int waveShare) {
        /** Requires a boss. */
        public Bosses {
            order = List.copyOf(order);
            if (order.isEmpty()) {
                throw new IllegalArgumentException("the order needs at least one boss");
            }
        }
    }
}
