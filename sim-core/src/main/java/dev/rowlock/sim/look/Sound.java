package dev.rowlock.sim.look;

import java.util.List;

/** A sound for the frontend to synthesise, as the sum of some tones. */
public record Sound(List<Tone> tones) {
    /** Copies the tones. */
    public Sound {
        tones = List.copyOf(tones);
    }

    /** One short tone at a steady pitch. */
    public static Sound beep(float hertz) {
        return new Sound(List.of(new Tone(Wave.TRIANGLE, hertz, hertz, 0, 0.1f, 0.5f)));
    }

    /**
     * A note that starts sharply and dies away, while its pitch glides by equal ratios.
     *
     * @param volume its peak, from 0 to 1
     */
    public record Tone(Wave wave, float fromHertz, float toHertz, float delaySeconds, float seconds, float volume) {}

    /** The shape of a tone. */
    public enum Wave {
        /** Pure and soft. */
        SINE,
        /** Mellow. */
        TRIANGLE,
        /** Hollow. */
        SQUARE,
        /** Harsh. */
        SAW,
        /** A new random level in each cycle: a rumble when low, a hiss when high. */
        NOISE
    }
}
