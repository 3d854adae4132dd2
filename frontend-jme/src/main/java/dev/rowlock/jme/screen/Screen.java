package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.hud.Hud;
import dev.rowlock.jme.input.Command;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.steering.Key;
import org.jspecify.annotations.Nullable;

/** One of the things that the window can be doing. It opens and closes its own pages in the shell's menu. */
interface Screen {
    /** Moves on by a frame. */
    void advance(long nowNanos, float elapsedSeconds);

    /** What lies behind everything else. */
    @Nullable
    Scene scene();

    /** Draws what lies between the world and the menu. */
    default void paint(Canvas canvas, Hud hud) {}

    /** Renews whatever it shows that is costly to ask for. It runs a few times a second. */
    default void renew() {}

    /** Offers a command before the menu sees it. Returns whether it was used. */
    default boolean command(Command command) {
        return false;
    }

    /** Offers a key before it becomes a command or a click. Returns whether it was used. */
    default boolean pressed(Key key) {
        return false;
    }

    /** Whether the mouse aims at the world, while no page is open. */
    default boolean isAiming() {
        return false;
    }

    /** The left mouse button went down, and not on a control. */
    default void clicked() {}

    /** What the title bar says while no page covers it. */
    default String status() {
        return "";
    }

    /** Ends whatever it runs. */
    default void close() {}
}
