package dev.rowlock.dungeon.drone;

import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Map;

/**
 * The kinds of drone, and what they share.
 *
 * @param starting the one that a new pilot has
 * @param radius what bullets must touch, and what walls stop
 * @param chargeSecondsPerKill how much each of a pilot's kills shortens their wait
 */
record DronesSpec(
        String starting,
        Launch launch,
        @FixedPoint @Range(min = "0.1", max = "1") int radius,
        @FixedPoint @Range(min = "0", max = "60") int chargeSecondsPerKill,
        Map<String, DroneSpec> drones,
        Stasis.Spec stasis) {
    static final String FILE = "drones.json";

    /** How a drone flies out along the pilot's aim, before it hovers. */
    record Launch(
            @FixedPoint @Range(min = "1", max = "40") int speed,
            @FixedPoint @Range(min = "0", max = "20") int range) {}
}
