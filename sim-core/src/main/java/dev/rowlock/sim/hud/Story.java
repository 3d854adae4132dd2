package dev.rowlock.sim.hud;

import dev.rowlock.sim.scene.Dialogue;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import java.util.List;

/** Draws a dialogue box, and rolling credits. */
final class Story {
    private static final float WIDTH = 640;
    private static final float PADDING = 18;
    private static final float PORTRAIT = 76;
    private static final float NAME_HEIGHT = 28;
    private static final float CREDITS_SPACING = 1.25f;
    private static final float CREDITS_GUTTER = 14;
    private static final float CREDITS_FADE = 90;

    private final Surface surface;
    private final Prompts prompts;

    Story(Surface surface, Prompts prompts) {
        this.surface = surface;
        this.prompts = prompts;
    }

    void say(Dialogue dialogue, float middle, float bottom) {
        int color = Argb.BLACK | dialogue.color();
        float left = middle - WIDTH / 2;
        float indent = dialogue.portrait() == null ? PADDING : PORTRAIT + 2 * PADDING;
        float room = WIDTH - indent - PADDING;
        float words = surface.paragraph(dialogue.text(), 0, 0, Surface.LEFT, room, Style.BODY, 0);
        float height = Math.max(NAME_HEIGHT + words, PORTRAIT) + 2 * PADDING;
        float top = bottom - height;
        surface.panel(left, top, WIDTH, height);
        surface.outline(left, top, WIDTH, height, 10, 1.5f, Argb.alpha(color, 0.6f));
        if (dialogue.portrait() != null) {
            Slots.drawTile(surface, dialogue.portrait(), left + PADDING, top + PADDING, PORTRAIT, color);
        }
        surface.clipped(dialogue.speaker(), left + indent, top + PADDING + 10, Surface.LEFT, room, Style.LABEL, color);
        float wordsTop = top + PADDING + NAME_HEIGHT;
        surface.paragraph(dialogue.text(), left + indent, wordsTop, Surface.LEFT, room, Style.BODY, Theme.TEXT);
        Action action = dialogue.action();
        String key = action == null ? "" : prompts.key(action);
        if (!key.isEmpty()) {
            float right = left + WIDTH - PADDING;
            KeyCap.draw(surface, key, right - KeyCap.width(surface, key) - 16, bottom, 1);
            surface.arrow(right - 6, bottom, 7, color);
        }
    }

    /** A line with a detail is a role and a name, either side of the middle. One with a prompt stays in the corner. */
    void rollCredits(View view, float middle, float right, float top, float height) {
        List<Line> lines = view.credits();
        float length = 0;
        for (int i = 0; i < lines.size(); i++) {
            length += height(lines.get(i));
        }
        float y = height - view.creditsProgress() * (height + length);
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            float centre = y + height(line) / 2;
            float opacity = (Math.min(centre, height - centre) - height(line) / 2) / CREDITS_FADE;
            if (!line.prompts().isEmpty()) {
                drawPrompt(line, right - Panels.MARGIN, top + height - Panels.MARGIN - KeyCap.HEIGHT / 2);
            } else if (opacity > 0) {
                drawCredit(line, middle, top + centre, opacity);
            }
            y += height(line);
        }
    }

    private void drawPrompt(Line line, float right, float y) {
        float used = surface.text(line.text(), right, y, Surface.RIGHT, Style.SMALL, Theme.MUTED);
        String key = prompts.key(line.prompts().get(0));
        if (!key.isEmpty()) {
            KeyCap.draw(surface, key, right - used - Panels.GAP - KeyCap.width(surface, key), y, 1);
        }
    }

    private void drawCredit(Line line, float middle, float y, float opacity) {
        Style style = Style.of(line.size());
        int color = Argb.alpha(line.color(), opacity);
        if (line.detail().isEmpty()) {
            surface.text(line.text(), middle, y, Surface.CENTER, style, color);
        } else {
            surface.text(line.text(), middle - CREDITS_GUTTER, y, Surface.RIGHT, style, Argb.faded(color, 0.65f));
            surface.text(line.detail(), middle + CREDITS_GUTTER, y, Surface.LEFT, style, color);
        }
    }

    private static float height(Line line) {
        return CREDITS_SPACING * Style.of(line.size()).lineHeight();
    }
}
