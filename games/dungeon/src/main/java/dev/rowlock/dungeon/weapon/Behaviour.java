package dev.rowlock.dungeon.weapon;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/** What a weapon does when it is fired, in tiles, seconds and degrees. */
public sealed interface Behaviour {
    /** A behaviour whose attack takes time to arrive. The others land at once. */
    sealed interface Flying extends Behaviour {
        /** Tiles a second, before upgrades. */
        int speed();

        /** The size of the shot. */
        int radius();
    }

    /** A shot that flies straight. */
    record Bolt(
            @FixedPoint @Range(min = "1", max = "200") int speed,
            @FixedPoint @Range(min = "0.01", max = "1") int radius)
            implements Flying {}

    /** A shot that bounces off walls, and may hit the same enemies again after each bounce. */
    record Chakram(
            @FixedPoint @Range(min = "1", max = "200") int speed,
            @FixedPoint @Range(min = "0.01", max = "1") int radius,
            @Range(min = "1", max = "16") int bounces)
            implements Flying {}

    /** A shot that bends by up to {@code bendDegrees} to lead an enemy within {@code seekDegrees} of the aim. */
    record Knife(
            @FixedPoint @Range(min = "1", max = "200") int speed,
            @FixedPoint @Range(min = "0.01", max = "1") int radius,
            @FixedPoint @Range(min = "0", max = "45") int seekDegrees,
            @FixedPoint @Range(min = "0", max = "45") int bendDegrees)
            implements Flying {}

    /** A shot that sheds two opposite shards every {@code shedSeconds}, each pair turned from the last. */
    record Orb(
            @FixedPoint @Range(min = "1", max = "200") int speed,
            @FixedPoint @Range(min = "0.01", max = "1") int radius,
            @FixedPoint @Range(min = "0.05", max = "10") int shedSeconds,
            Fragment shard)
            implements Flying {}

    /** A shell that flies over enemies to the first one along the aim, and bursts there or at a wall. */
    record Lob(
            @FixedPoint @Range(min = "1", max = "200") int speed,
            @FixedPoint @Range(min = "0.01", max = "1") int radius,
            @FixedPoint @Range(min = "0.1", max = "10") int blastRadius)
            implements Flying {}

    /** Pellets that land at once, each at a seeded angle within {@code spreadDegrees} of the aim. */
    record Scatter(
            @Range(min = "1", max = "32") int pellets,
            @FixedPoint @Range(min = "0", max = "90") int spreadDegrees) implements Behaviour {}

    /** A beam that lands at once on the enemies along it, nearest first. */
    record Beam(@FixedPoint @Range(min = "0", max = "1") int radius) implements Behaviour {}

    /**
     * Lightning that strikes the nearest enemy within {@code seekDegrees} of the aim, and jumps on from there.
     *
     * @param jumpShare the share of its damage that it keeps at each jump
     */
    record Chain(
            @FixedPoint @Range(min = "0", max = "180") int seekDegrees,
            @FixedPoint @Range(min = "0.1", max = "20") int jumpRange,
            @FixedPoint @Range(min = "0.01", max = "1") int jumpShare)
            implements Behaviour {}

    /** A swing at the enemies in sight within {@code spreadDegrees} of the aim. */
    record Swing(@FixedPoint @Range(min = "1", max = "180") int spreadDegrees) implements Behaviour {}
}
