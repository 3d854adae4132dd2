package dev.rowlock.dungeon.enemy;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.emitter.Emitter;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Map;

/**
 * A kind of enemy, in tiles and seconds.
 *
 * @param circleDistance once it sees a pilot this near, it circles instead of closing in
 * @param emitters used in turn, over and over
 */
public record EnemySpec(
        @Range(min = "1", max = "10000000") int health,
        @FixedPoint @Range(min = "0.1", max = "1.5") int radius,
        @FixedPoint @Range(min = "0", max = "30") int speed,
        @FixedPoint @Range(min = "0", max = "100") int circleDistance,
        @Range(min = "0", max = "1000000") int experience,
        List<Emitter> emitters) {
    /** Where the content keeps them. */
    public static final String FILE = "enemies.json";

    private static final int MAX_EMITTERS = 32;

    /** Requires an emitter, since touch does no harm. */
    public EnemySpec {
        emitters = List.copyOf(emitters);
        if (emitters.isEmpty() || emitters.size() > MAX_EMITTERS) {
            throw new IllegalArgumentException("an enemy needs 1 to " + MAX_EMITTERS + " emitters");
        }
    }

    /** Reads every kind. */
    public static Catalog<EnemySpec> catalog(Content content) {
        return new Catalog<>(FILE, "enemy", content.read(FILE, Listing.class).enemies());
    }

    /** The emitter that fires a volley. */
    public Emitter emitterOf(int volley) {
        int place = placeInCycle(volley);
        int emitter = 0;
        for (; place >= emitters.get(emitter).volleys(); emitter++) {
            place -= emitters.get(emitter).volleys();
        }
        return emitters.get(emitter);
    }

    /** The wait between a volley and the next. */
    public int ticksAfter(int volley) {
        int fired = placeInCycle(volley) + 1;
        for (int emitter = 0; fired > 0; emitter++) {
            fired -= emitters.get(emitter).volleys();
        }
        Emitter emitter = emitterOf(volley);
        return Ticks.of(fired == 0 ? emitter.restSeconds() : emitter.intervalSeconds());
    }

    private int placeInCycle(int volley) {
        int cycle = 0;
        for (int emitter = 0; emitter < emitters.size(); emitter++) {
            cycle += emitters.get(emitter).volleys();
        }
        return Math.floorMod(volley, cycle);
    }

    record Listing(Map<String, EnemySpec> enemies) {}
}
