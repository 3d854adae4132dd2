package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.look.Rumble;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;

/**
 * Loads sounds and rumble patterns, and routes shakes and rumbles to the pilots who are followed here. Their files ship
 * with the game, but are not part of its content or its hash.
 */
public final class Senses {
    private final Scene scene;

    /** Plays into a scene. */
    public Senses(Scene scene) {
        this.scene = scene;
    }

    /** Reads a JSON file from the package of the record that it binds to. */
    public static <T> T read(String fileName, Class<T> type) {
        return Content.fromResources(type, "feel", fileName).read(fileName, type);
    }

    /** Declares a sound for each constant of an enum, from {@code feel/sounds.json} in the enum's package. */
    public <C extends Enum<C>> Sounds<C> sounds(Class<C> cues) {
        return new Sounds<>(cues, scene);
    }

    /** Shakes one pilot's camera. */
    public void shake(int pilot, float strength) {
        View view = scene.viewOf(pilot);
        if (view != null) {
            view.camera().shake(strength);
        }
    }

    /** Rumbles one pilot's own pad. */
    public void rumble(int pilot, Rumble rumble) {
        View view = scene.viewOf(pilot);
        if (view != null) {
            view.motors().play(rumble);
        }
    }

    /** Shakes every camera and rumbles every pad. */
    public void joltEveryone(float shake, Rumble rumble) {
        for (int i = 0; i < scene.views().size(); i++) {
            scene.views().get(i).camera().shake(shake);
            scene.views().get(i).motors().play(rumble);
        }
    }
}
