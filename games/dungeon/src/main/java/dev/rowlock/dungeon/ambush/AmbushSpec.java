package dev.rowlock.dungeon.ambush;

import dev.rowlock.dungeon.site.Prize;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;

/**
 * What lies in wait, in tiles.
 *
 * @param viewDegrees the whole angle about a pilot's aim in which an ambusher counts as watched
 */
record AmbushSpec(
        @Range(min = "10", max = "180") int viewDegrees, ChestSpec chests, MimicSpec mimics, GargoyleSpec gargoyles) {
    static final String FILE = "ambushers.json";

    /** {@code chance} is for each room. */
    record ChestSpec(
            @FixedPoint @Range(min = "0", max = "1") int chance, Prize prize) {}

    /** One chest in {@code oneChestIn} is this {@code enemy}, which leaves the {@code prize} when it is killed. */
    record MimicSpec(
            String enemy,
            @Range(min = "1", max = "1000") int oneChestIn,
            @FixedPoint @Range(min = "1", max = "10") int wakeRange,
            Prize prize) {}

    /** {@code chance} is for each room. */
    record GargoyleSpec(
            String enemy,
            @Range(min = "1", max = "1000") int fromDepth,
            @FixedPoint @Range(min = "0", max = "1") int chance) {}
}
