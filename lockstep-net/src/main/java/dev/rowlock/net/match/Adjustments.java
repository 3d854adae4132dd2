package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.Tunable;
import java.util.List;
import java.util.function.Consumer;

/** Tells the player whenever the host has changed a tunable or the content. */
final class Adjustments {
    private final Simulation<?> simulation;
    private final Consumer<String> notices;
    private final int[] values;
    private Object world;
    private List<Tunable> tunables;
    private long contentHash;

    Adjustments(Simulation<?> simulation, Consumer<String> notices) {
        this.simulation = simulation;
        this.notices = notices;
        world = simulation.world();
        tunables = simulation.tunables().all();
        values = tunables.stream().mapToInt(Tunable::get).toArray();
        contentHash = simulation.content().hash();
    }

    /** Call after each row. */
    void tell() {
        if (simulation.content().hash() != contentHash) {
            contentHash = simulation.content().hash();
            notices.accept("The host changed the content.");
        }
        if (simulation.world() != world) {
            world = simulation.world();
            tunables = simulation.tunables().all();
        }
        for (int i = 0; i < values.length; i++) {
            Tunable tunable = tunables.get(i);
            if (tunable.get() != values[i]) {
                values[i] = tunable.get();
                notices.accept("The host set " + tunable.name() + " to " + tunable.format(values[i]) + ".");
            }
        }
    }
}
