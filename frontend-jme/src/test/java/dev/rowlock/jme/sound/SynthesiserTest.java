package dev.rowlock.jme.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.look.Sound.Tone;
import dev.rowlock.sim.look.Sound.Wave;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SynthesiserTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NOISE")
    void aToneWaitsItsDelayKeepsItsPitchAndDiesAway(Wave wave) {
        short[] samples = Synthesiser.render(new Sound(List.of(new Tone(wave, 440, 440, 0.5f, 1, 0.8f))));
        int start = Synthesiser.SAMPLES_PER_SECOND / 2;

        assertTrue(IntStream.range(0, start).allMatch(i -> samples[i] == 0));
        long rises = IntStream.range(start, 2 * start)
                .filter(i -> samples[i] < 0 && samples[i + 1] >= 0)
                .count();
        assertEquals(220, (double) rises, 1);
        assertEquals(0, samples[samples.length - 1]);
    }
}
