package dev.rowlock.jme.sound;

import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.look.Sound.Tone;
import java.util.SplittableRandom;

/** Turns a sound's tones into samples. */
final class Synthesiser {
    static final int SAMPLES_PER_SECOND = 44_100;

    private static final double ATTACK_SECONDS = 0.003;
    // A gentle low-pass filter, which takes the grit off square and saw waves.
    private static final double SMOOTHING = 0.5;

    private Synthesiser() {}

    /** Mono, 16 bits a sample. Loud sums are squashed and never clip. */
    static short[] render(Sound sound) {
        double seconds = sound.tones().stream()
                .mapToDouble(tone -> tone.delaySeconds() + tone.seconds())
                .max()
                .orElse(0);
        var mix = new double[(int) (seconds * SAMPLES_PER_SECOND) + 2];
        sound.tones().forEach(tone -> add(tone, mix));
        var samples = new short[mix.length];
        double level = 0;
        for (int i = 0; i < mix.length; i++) {
            level += SMOOTHING * (mix[i] - level);
            samples[i] = (short) (Short.MAX_VALUE * Math.tanh(level));
        }
        return samples;
    }

    private static void add(Tone tone, double[] mix) {
        var random = new SplittableRandom(0);
        int start = (int) (tone.delaySeconds() * SAMPLES_PER_SECOND);
        int length = (int) (tone.seconds() * SAMPLES_PER_SECOND);
        double glide = Math.pow(tone.toHertz() / tone.fromHertz(), 1.0 / length);
        double step = tone.fromHertz() / SAMPLES_PER_SECOND;
        double phase = 0;
        double noise = random.nextDouble(-1, 1);
        for (int i = 0; i < length; i++) {
            double wave = switch (tone.wave()) {
                case SINE -> Math.sin(2 * Math.PI * phase);
                case TRIANGLE -> 4 * Math.abs(phase - 0.5) - 1;
                case SQUARE -> phase < 0.5 ? 1 : -1;
                case SAW -> 2 * phase - 1;
                case NOISE -> noise;
            };
            double left = 1 - (double) i / length;
            mix[start + i] +=
                    tone.volume() * wave * left * left * Math.min(1, i / (ATTACK_SECONDS * SAMPLES_PER_SECOND));
            phase += step;
            step *= glide;
            if (phase >= 1) {
                phase %= 1;
                noise = random.nextDouble(-1, 1);
            }
        }
    }
}
