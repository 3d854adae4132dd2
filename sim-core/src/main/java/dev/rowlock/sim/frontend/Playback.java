package dev.rowlock.sim.frontend;

import dev.rowlock.sim.scene.Moment;
import java.util.List;

/** A replay being watched. It pauses at its last tick. */
public non-sealed interface Playback extends Activity {
    /** The slowest {@link #speed}. Frontends offer each doubling up to {@link #MAX_SPEED}. */
    float MIN_SPEED = 0.25f;

    /** The fastest {@link #speed}. */
    float MAX_SPEED = 64;

    /** The tick on show. */
    int tick();

    /** Where the timeline begins: 0, unless the replay was trimmed. */
    int firstTick();

    /** Where the timeline ends. */
    int lastTick();

    /** Ticks in a second, to show a tick as a time. */
    int tickRate();

    /** Shows a tick, clamped to the timeline, from the next {@link #advance} on. Of several calls the last counts. */
    void seek(int tick);

    /** Pauses and moves by a number of ticks, backwards if it is negative. */
    default void step(int ticks) {
        setPaused(true);
        seek(tick() + ticks);
    }

    /** Whether the timeline stands still. */
    boolean isPaused();

    /** Stops or starts the timeline. */
    void setPaused(boolean paused);

    /** How many times faster than life it plays. */
    float speed();

    /** Sets the {@link #speed}, clamped to its limits. */
    void setSpeed(float speed);

    /** The moments worth a look, in order. The list may grow while the application reads ahead. */
    List<Mark> marks();

    /** The names of the pilots who can be followed. */
    List<String> pilots();

    /** Whose view is shown, as an index into {@link #pilots}. */
    int followed();

    /** Shows the view of one of the {@link #pilots}. */
    void follow(int pilot);

    /** Selects the entity drawn nearest to a point of the world, or none if none is near. The scene rings it. */
    void select(float x, float y);

    /** The selected entity's fields at this tick, after a first line that says what it is; empty if there is none. */
    List<Figure> inspection();

    /** A moment on the timeline: one of the game's, or a desync. */
    record Mark(int tick, Moment moment) {}
}
