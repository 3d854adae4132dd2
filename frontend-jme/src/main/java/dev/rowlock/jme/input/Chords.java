package dev.rowlock.jme.input;

import dev.rowlock.sim.steering.Key;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Tells one gamepad's chords from its plain buttons. A button is one or the other from the moment that it goes down
 * until it comes up, whatever the shift button does meanwhile. One whose chord is not bound is always plain.
 */
final class Chords {
    private static final List<Key> CHORDS =
            Arrays.stream(Key.values()).filter(Key::isChord).toList();

    private final Bindings bindings;
    private final Set<Key> down = EnumSet.noneOf(Key.class);
    private final Set<Key> shifted = EnumSet.noneOf(Key.class);

    Chords(Bindings bindings) {
        this.bindings = bindings;
    }

    void poll(Pad pad) {
        for (int i = 0; i < CHORDS.size(); i++) {
            Key button = CHORDS.get(i).unshifted();
            if (pad.value(button) <= Seats.DEAD_ZONE) {
                down.remove(button);
                shifted.remove(button);
            } else if (down.add(button) && pad.value(Key.PAD_SHIFT) > 0 && bindings.isBound(CHORDS.get(i))) {
                shifted.add(button);
            }
        }
    }

    /** How far a chord or a plain key is down, from 0 to 1. */
    float value(Pad pad, Key key) {
        return key.isChord() == shifted.contains(key.unshifted()) ? pad.value(key.unshifted()) : 0;
    }
}
