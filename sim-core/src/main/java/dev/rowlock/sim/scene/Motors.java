package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.Rumble;
import java.util.List;

/** The rumble of one pilot's gamepad. The scene plays patterns out; a frontend passes on the two strengths. */
public final class Motors {
    private static final int MAX_PATTERNS = 8;

    private final Pool<Playing> playing = new Pool<>(MAX_PATTERNS, Playing::new);
    private float heavy;
    private float light;

    Motors() {}

    /** Starts a pattern. Where several overlap, each motor follows the strongest. */
    public void play(Rumble rumble) {
        Playing pattern = playing.take();
        pattern.pulses = rumble.pulses();
        pattern.seconds = 0;
        apply(pattern);
    }

    /** The low-frequency motor's strength in this frame, from 0 to 1. */
    public float heavy() {
        return heavy;
    }

    /** The high-frequency motor's strength in this frame, from 0 to 1. */
    public float light() {
        return light;
    }

    void advance(float elapsedSeconds) {
        heavy = 0;
        light = 0;
        for (int i = playing.size() - 1; i >= 0; i--) {
            playing.get(i).seconds += elapsedSeconds;
            if (!apply(playing.get(i))) {
                playing.release(i);
            }
        }
    }

    void stop() {
        playing.reset();
        advance(0);
    }

    /** Raises the motors to a pattern's current pulse. Returns false if the pattern is over. */
    private boolean apply(Playing pattern) {
        float endSeconds = 0;
        for (int i = 0; i < pattern.pulses.size(); i++) {
            Rumble.Pulse pulse = pattern.pulses.get(i);
            endSeconds += pulse.seconds();
            if (pattern.seconds < endSeconds) {
                heavy = Math.max(heavy, pulse.heavy());
                light = Math.max(light, pulse.light());
                return true;
            }
        }
        return false;
    }

    private static final class Playing {
        List<Rumble.Pulse> pulses = List.of();
        float seconds;
    }
}
