package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;

/** Shows the controls for a person's first seconds with a pilot. Someone who only watches never sees it. */
final class ControlsHint {
    private static final float SHOWN_SECONDS = 6;
    private static final float FADE_SECONDS = 1;

    private final Pilots pilots;
    private final Scene scene;
    private final boolean[] isSteered = new boolean[Pilots.SEATS];
    private final float[] secondsShown = new float[Pilots.SEATS];

    ControlsHint(Pilots pilots, Scene scene) {
        this.pilots = pilots;
        this.scene = scene;
    }

    void noteSteering(int pilot) {
        isSteered[pilot] = true;
    }

    void compose(View view) {
        int pilot = view.pilot();
        float opacity = Math.min((SHOWN_SECONDS + FADE_SECONDS - secondsShown[pilot]) / FADE_SECONDS, 1);
        if (!isSteered[pilot] || !pilots.isAlive(pilot) || opacity <= 0) {
            return;
        }
        secondsShown[pilot] += scene.elapsedSeconds();
        Panel panel = view.panel(Panel.Anchor.BOTTOM_RIGHT).boxed().faded(opacity);
        Line move = panel.line(TextSize.SMALL);
        for (int i = 0; i < Action.MOVEMENT.size(); i++) {
            move.prompt(Action.MOVEMENT.get(i));
        }
        move.detail().append("Move");
        panel.line(TextSize.SMALL).prompt(Keymap.FIRE).detail().append("Fire");
        panel.line(TextSize.SMALL).prompt(Keymap.DASH).detail().append("Dash");
    }
}
