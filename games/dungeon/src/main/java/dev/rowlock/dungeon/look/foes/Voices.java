package dev.rowlock.dungeon.look.foes;

import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.SoundCue;
import java.util.List;
import java.util.Map;

/** Each kind of enemy's own sounds: its shot, from {@code feel/voices.json}, and cries of the same timbre. */
final class Voices {
    private final List<Voice> voices;

    Voices(List<String> kinds, Scene scene) {
        Listing listing = Senses.read("voices.json", Listing.class);
        voices = kinds.stream()
                .map(id -> listing.voices().getOrDefault(id, listing.otherwise()))
                .map(shot -> new Voice(
                        scene.declare(shot), scene.declare(cry(shot, 0.8f, 1.7f)), scene.declare(cry(shot, 1, 0.25f))))
                .toList();
    }

    Voice of(int kind) {
        return voices.get(kind);
    }

    /** The tones of a shot drawn out, and gliding between two multiples of their first pitch. */
    private static Sound cry(Sound shot, float from, float to) {
        return new Sound(shot.tones().stream()
                .map(tone -> new Sound.Tone(
                        tone.wave(),
                        tone.fromHertz() * from,
                        tone.fromHertz() * to,
                        tone.delaySeconds(),
                        tone.seconds() + 0.15f,
                        tone.volume()))
                .toList());
    }

    record Voice(SoundCue shot, SoundCue waking, SoundCue dying) {}

    /** The shots by kind, and the one for a kind that a mod adds. */
    record Listing(Map<String, Sound> voices, Sound otherwise) {}
}
