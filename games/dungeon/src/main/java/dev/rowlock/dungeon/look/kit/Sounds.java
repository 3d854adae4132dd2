package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.SoundCue;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * One feature's sounds.
 *
 * @param <C> names them
 */
public final class Sounds<C extends Enum<C>> {
    private static final String FILE = "sounds.json";

    private final Map<C, SoundCue> cues;
    private final Scene scene;

    Sounds(Class<C> names, Scene scene) {
        this.scene = scene;
        cues = new EnumMap<>(names);
        Content.fromResources(names, "feel", FILE)
                .read(FILE, Listing.class)
                .sounds()
                .forEach((id, sound) -> cues.put(Enum.valueOf(names, constantFor(id)), scene.declare(sound)));
        for (C name : names.getEnumConstants()) {
            Objects.requireNonNull(cues.get(name), name + " has no sound");
        }
    }

    /** The sound, ready to play. */
    public SoundCue of(C name) {
        return Objects.requireNonNull(cues.get(name));
    }

    /** Plays a sound only if the pilot is followed here, since a friend's would be noise. */
    public void playFor(int pilot, C name) {
        if (scene.viewOf(pilot) != null) {
            of(name).play();
        }
    }

    private static String constantFor(String id) {
        return id.replaceAll("(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
    }

    record Listing(Map<String, Sound> sounds) {}
}
