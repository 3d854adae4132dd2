package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.scene.Scene;
import java.util.Arrays;

/** Remembers for a moment that something happened to a thing, by its id. Things whose ids collide share a memory. */
public final class Afterglow {
    private static final int SLOTS = 1024;

    private final Scene scene;
    private final float seconds;
    private final double[] endSeconds = new double[SLOTS];

    public Afterglow(Scene scene, float seconds) {
        this.scene = scene;
        this.seconds = seconds;
    }

    public void start(int id) {
        endSeconds[Math.floorMod(id, SLOTS)] = scene.seconds() + seconds;
    }

    /** 1 at the start, falling to 0. */
    public float left(int id) {
        return (float) Math.max((endSeconds[Math.floorMod(id, SLOTS)] - scene.seconds()) / seconds, 0);
    }

    /** For a note: 1 until its last quarter, in which it fades. */
    public float opacity(int id) {
        return Math.min(4 * left(id), 1);
    }

    public void forgetAll() {
        Arrays.fill(endSeconds, 0);
    }
}
