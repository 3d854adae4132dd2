package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.steering.Action;
import java.awt.Font;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Paints prompts as keys. A picture has no player, so each shows its action's first default. */
final class Keycaps {
    static final float HEIGHT = 24;

    private static final float GAP = 4;
    private static final Font FONT = Canvas.font(13, true);

    private final Canvas canvas;

    Keycaps(Canvas canvas) {
        this.canvas = canvas;
    }

    float widthOf(List<Action> actions) {
        return (float)
                actions.stream().mapToDouble(action -> widthOf(action) + GAP).sum();
    }

    void paint(List<Action> actions, float left, float middle, float opacity) {
        float x = left;
        for (Action action : actions) {
            var cap = new RoundRectangle2D.Float(x, middle - HEIGHT / 2, widthOf(action), HEIGHT, 7, 7);
            canvas.fill(cap, 0x39416B, opacity);
            canvas.stroke(cap, 1, Colors.MUTED, opacity);
            canvas.writeCentred(nameOf(action), FONT, x + cap.width / 2, middle, Colors.TEXT, opacity);
            x += cap.width + GAP;
        }
    }

    private float widthOf(Action action) {
        return Math.max(canvas.widthOf(nameOf(action), FONT) + HEIGHT / 2, HEIGHT);
    }

    private static String nameOf(Action action) {
        return action.defaults().stream()
                .findFirst()
                .map(key -> key.name().replace("DIGIT_", "").replace('_', ' '))
                .orElse("?");
    }
}
