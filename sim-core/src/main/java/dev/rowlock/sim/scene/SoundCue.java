package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.Sound;

/** A sound that a presenter has declared, and how it is to start in this frame, if at all. */
public final class SoundCue {
    private static final float FULL_VOLUME_TILES = 7;
    private static final float SILENT_TILES = 24;
    private static final float MAX_PAN = 0.7f;

    private final Sound sound;
    private final Scene scene;
    private float volume;
    private float pan;

    SoundCue(Sound sound, Scene scene) {
        this.sound = sound;
        this.scene = scene;
    }

    /** Starts it at full volume. A sound starts once in a frame, as loud as the loudest request. */
    public void play() {
        request(1, 0);
    }

    /** Starts it at a Q16.16 position, more quietly the farther that is from the nearest view. */
    public void playAt(int fixedX, int fixedY) {
        for (int i = 0; i < scene.views().size(); i++) {
            Camera camera = scene.views().get(i).camera();
            float dx = Units.tiles(fixedX) - camera.x();
            float dy = Units.tiles(fixedY) - camera.y();
            float distance = (float) Math.sqrt(dx * dx + dy * dy);
            float loudness = (SILENT_TILES - distance) / (SILENT_TILES - FULL_VOLUME_TILES);
            request(Math.min(loudness, 1), MAX_PAN * dx / Math.max(distance, FULL_VOLUME_TILES));
        }
    }

    /** What to synthesise. */
    public Sound sound() {
        return sound;
    }

    /** How loud it starts in this frame, up to 1; 0 if it does not. */
    public float volume() {
        return volume;
    }

    /** From -1, left, to 1, right. */
    public float pan() {
        return pan;
    }

    void silence() {
        volume = 0;
    }

    private void request(float newVolume, float newPan) {
        if (newVolume > volume) {
            volume = newVolume;
            pan = newPan;
        }
    }
}
