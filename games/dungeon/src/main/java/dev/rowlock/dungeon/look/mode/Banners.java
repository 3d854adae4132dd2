package dev.rowlock.dungeon.look.mode;

import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.View;

/** The timing of what the modes announce in the middle of a view. */
public final class Banners {
    /** How long a title is shown. */
    public static final int SHOWN_TICKS = 5 * Ticks.PER_SECOND / 2;

    /** How long to wait before announcing an end, since a predicted one may yet be taken back. */
    public static final int SURE_TICKS = Simulation.MAX_PREDICTED_MS * Ticks.PER_SECOND / 1000;

    private static final float FADE_TICKS = Ticks.PER_SECOND / 3f;

    private Banners() {}

    /** A panel for a title, which fades in and out over {@link #SHOWN_TICKS}. */
    public static Panel fading(View view, int ticksShown) {
        return view.panel(Panel.Anchor.CENTRE)
                .faded(Math.min(Math.min(ticksShown, SHOWN_TICKS - ticksShown) / FADE_TICKS, 1));
    }
}
