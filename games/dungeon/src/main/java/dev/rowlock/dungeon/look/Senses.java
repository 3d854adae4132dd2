package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.look.Feel.Cue;
import dev.rowlock.sim.look.Rumble;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.SoundCue;
import dev.rowlock.sim.scene.View;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Routes sounds to the scene, and shakes and rumbles to the pilots who are followed here. */
final class Senses {
    final Feel.Tiers tiers;
    final Feel.Rumbles rumbles;

    private final Scene scene;
    private final Map<Cue, SoundCue> sounds = new EnumMap<>(Cue.class);

    Senses(Feel feel, Scene scene) {
        this.scene = scene;
        tiers = feel.tiers();
        rumbles = feel.rumbles();
        for (Cue cue : Cue.values()) {
            sounds.put(cue, scene.declare(Objects.requireNonNull(feel.sounds().get(cue), cue.name())));
        }
    }

    SoundCue sound(Cue cue) {
        return Objects.requireNonNull(sounds.get(cue));
    }

    void shake(int pilot, float strength) {
        View view = scene.viewOf(pilot);
        if (view != null) {
            view.camera().shake(strength);
        }
    }

    void rumble(int pilot, Rumble rumble) {
        View view = scene.viewOf(pilot);
        if (view != null) {
            view.motors().play(rumble);
        }
    }

    void joltEveryone(float shake, Rumble rumble) {
        for (int i = 0; i < scene.views().size(); i++) {
            scene.views().get(i).camera().shake(shake);
            scene.views().get(i).motors().play(rumble);
        }
    }
}
