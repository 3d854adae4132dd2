package dev.rowlock.dungeon.weapon;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/**
 * A plain shot that comes from another attack: an orb's shard, or a child of a split.
 *
 * @param share its damage, as a share of its parent's
 */
public record Fragment(
        @FixedPoint @Range(min = "0", max = "1") int share,
        @FixedPoint @Range(min = "1", max = "200") int speed,
        @FixedPoint @Range(min = "0.01", max = "1") int radius,
        @FixedPoint @Range(min = "1", max = "100") int range) {}
