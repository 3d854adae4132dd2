package dev.rowlock.sim.frontend;

import dev.rowlock.sim.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match or a replay in progress. Methods that return a list or a record may allocate, so a frontend calls
 * them a few times a second at most; the others are for every frame.
 */
public sealed interface Activity extends AutoCloseable permits Session, Playback {
    /**
     * Runs the ticks that are due and fills the scene. Call it once a frame, under menus too.
     *
     * @param nowNanos any monotonic clock
     */
    void advance(long nowNanos);

    /** What to draw, as of the last {@link #advance}. It is null until there is a world. */
    @Nullable
    Scene scene();

    /** What players must know now, such as whom they are waiting for; empty when all is well. */
    CharSequence banner();

    /** The time of each system, in the order that they run. */
    List<SystemTime> profile();

    /** Ends it at once, keeping what was recorded. Closing twice does no harm. */
    @Override
    void close();
}
