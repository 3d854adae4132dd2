package dev.rowlock.jme.sound;

import dev.rowlock.sim.look.Sound;

/** Where sounds go. */
public interface Speaker extends AutoCloseable {
    /** The system's sound device, or silence if it has none. */
    static Speaker open() {
        return OpenAlSpeaker.open().orElse((sound, volume, pan) -> {});
    }

    /** Starts a sound at a volume from 0 to 1, somewhere from -1, left, to 1, right. */
    void play(Sound sound, float volume, float pan);

    @Override
    default void close() {}
}
