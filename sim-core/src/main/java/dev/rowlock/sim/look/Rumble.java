package dev.rowlock.sim.look;

import java.util.List;

/** A pattern for a gamepad's motors: some pulses, one after another. */
public record Rumble(List<Pulse> pulses) {
    /** Copies the pulses. */
    public Rumble {
        pulses = List.copyOf(pulses);
    }

    /** The strength of the heavy and the light motor, each from 0 to 1, for a time. */
    public record Pulse(float heavy, float light, float seconds) {}
}
