package dev.rowlock.dungeon.enemy;

import dev.rowlock.dungeon.emitter.Emitter;
import dev.rowlock.dungeon.emitter.Routine;
import dev.rowlock.dungeon.emitter.Strike;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.List;
import java.util.Optional;

/** What sets a boss apart from other enemies, in tiles and seconds. */
public record BossSpec(Personality personality, List<Phase> phases) {
    private static final int MAX_PHASES = 8;

    /** Requires a phase. */
    public BossSpec {
        phases = List.copyOf(phases);
        if (phases.isEmpty() || phases.size() > MAX_PHASES) {
            throw new IllegalArgumentException("a boss needs 1 to " + MAX_PHASES + " phases");
        }
    }

    /** The number of the phase that so much health calls for. */
    public int phaseAt(int hp, int maxHp) {
        int phase = 0;
        while (phase < phases.size() - 1 && (long) hp * weightFrom(0) <= (long) maxHp * weightFrom(phase + 1)) {
            phase++;
        }
        return phase;
    }

    private int weightFrom(int firstPhase) {
        int weight = 0;
        for (int phase = firstPhase; phase < phases.size(); phase++) {
            weight += phases.get(phase).healthWeight();
        }
        return weight;
    }

    /**
     * One stretch of the fight.
     *
     * @param healthWeight the phases share the boss's health in proportion to this
     * @param armour the share of damage that the boss shrugs off
     */
    public record Phase(
            @Range(min = "1", max = "100") int healthWeight,
            @FixedPoint @Range(min = "0", max = "0.9") int armour,
            Movement movement,
            List<Emitter> emitters,
            Optional<Strike> strike) {
        /** Requires an emitter. */
        public Phase {
            emitters = List.copyOf(emitters);
            Routine.requireUsable(emitters);
        }
    }

    /** Where a boss goes during a phase. */
    public sealed interface Movement {
        /** Nowhere. */
        record Still() implements Movement {}

        /** From one point of its room to the next, over and over. */
        record Waypoints(List<Point> points) implements Movement {
            private static final int MAX_POINTS = 32;

            /** Requires a point. */
            public Waypoints {
                points = List.copyOf(points);
                if (points.isEmpty() || points.size() > MAX_POINTS) {
                    throw new IllegalArgumentException("a boss needs 1 to " + MAX_POINTS + " waypoints");
                }
            }
        }

        /** Toward or away from its quarry when more than {@code deadBand} off the distance, and otherwise round it. */
        record Hold(
                @FixedPoint @Range(min = "1", max = "12") int distance,
                @FixedPoint @Range(min = "0.25", max = "6") int deadBand)
                implements Movement {}
    }

    /** A place in a boss's room, as fractions of its width and height. */
    public record Point(
            @FixedPoint @Range(min = "0", max = "1") int x,
            @FixedPoint @Range(min = "0", max = "1") int y) {}

    /** A habit that a boss keeps through every phase. */
    public sealed interface Personality {
        /** Moves and fires faster as it loses health: by {@code fury} times its usual pace, at the last. */
        record Berserker(
                @FixedPoint @Range(min = "0.1", max = "2") int fury) implements Personality {}

        /** Leaps away from a pilot who comes within a distance. */
        record Kiter(
                @FixedPoint @Range(min = "1", max = "12") int distance,
                @FixedPoint @Range(min = "1", max = "6") int leap,
                @FixedPoint @Range(min = "0.5", max = "60") int restSeconds)
                implements Personality {}

        /** Marks a place at a distance from its quarry, and then appears there. */
        record Teleporter(
                @FixedPoint @Range(min = "3", max = "12") int distance,
                @FixedPoint @Range(min = "1", max = "60") int restSeconds)
                implements Personality {}

        /** Sidesteps when its quarry aims at it, and cuts its rest short to answer. */
        record Duellist(
                @FixedPoint @Range(min = "1", max = "6") int leap,
                @FixedPoint @Range(min = "0.5", max = "60") int restSeconds)
                implements Personality {}
    }
}
