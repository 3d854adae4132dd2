package dev.rowlock.dungeon.enemy;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/** What an enemy does beside moving and firing, in tiles and seconds. */
public sealed interface Role {
    /** Passes over other enemies, so no crowd holds it up, and never stops to fire. */
    record Flyer() implements Role {}

    /** Restores a share of full health to the most wounded other enemy in sight, unless that is a boss. */
    record Healer(
            @FixedPoint @Range(min = "1", max = "20") int range,
            @FixedPoint @Range(min = "0.5", max = "60") int restSeconds,
            @FixedPoint @Range(min = "0.01", max = "1") int share)
            implements Role {}

    /** Raises the nearest corpse in sight. */
    record Summoner(
            @FixedPoint @Range(min = "1", max = "20") int range,
            @FixedPoint @Range(min = "0.5", max = "60") int restSeconds)
            implements Role {}

    /** Dies into several enemies of another kind, which must not split in turn. */
    record Splitter(
            String into, @Range(min = "2", max = "8") int children) implements Role {}

    /** Breaks and flees once, when its health falls to a share of the full, and rouses whoever it passes. */
    record Router(
            @FixedPoint @Range(min = "0.05", max = "0.95") int healthShare,
            @FixedPoint @Range(min = "0.5", max = "60") int fleeSeconds)
            implements Role {}

    /** Comes straight, behind a shield that stops a share of every blow from the front and is slow to turn. */
    record ShieldBearer(
            @FixedPoint @Range(min = "10", max = "270") int arcDegrees,
            @FixedPoint @Range(min = "0.05", max = "1") int share,
            @FixedPoint @Range(min = "10", max = "720") int degreesPerSecond)
            implements Role {}

    /** Never wakes, moves or dies. */
    record Dummy() implements Role {}
}
