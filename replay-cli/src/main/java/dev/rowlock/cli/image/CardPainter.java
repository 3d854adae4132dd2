package dev.rowlock.cli.image;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Card;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Paints the cards on offer side by side. */
final class CardPainter {
    private static final float MAX_WIDTH = 220;
    private static final float HEIGHT = 260;
    private static final float GAP = 22;
    private static final float PADDING = 16;
    private static final float TITLE_SIZE = 23;
    private static final float BODY_LINE_HEIGHT = 22;
    private static final Font TAG = Canvas.font(12, true);
    private static final Font BODY = Canvas.font(16, false);

    private final Canvas canvas;
    private final Keycaps keycaps;

    CardPainter(Canvas canvas, Keycaps keycaps) {
        this.canvas = canvas;
        this.keycaps = keycaps;
    }

    void paint(List<Card> cards, float viewWidth, float top) {
        float pitch = Math.min(MAX_WIDTH + GAP, (viewWidth - GAP) / Math.max(cards.size(), 1));
        float left = (viewWidth - pitch * cards.size() + GAP) / 2;
        for (int i = 0; i < cards.size(); i++) {
            paint(cards.get(i), new RoundRectangle2D.Float(left + i * pitch, top, pitch - GAP, HEIGHT, 20, 20));
        }
    }

    private void paint(Card card, RoundRectangle2D.Float face) {
        int color = card.borderColor();
        float centre = face.x + face.width / 2;
        float room = face.width - 2 * PADDING;
        canvas.stroke(face, 12, color, 0.14f);
        canvas.graphics.setPaint(new GradientPaint(
                0,
                face.y,
                Canvas.color(Colors.mix(HudPainter.BOX, color, 0.3f), 1),
                0,
                face.y + 0.6f * HEIGHT,
                Canvas.color(HudPainter.BOX, 1)));
        canvas.graphics.fill(face);
        canvas.stroke(face, 2.5f, color, 1);

        canvas.writeCentred(card.tag(), TAG, centre, face.y + 26, color, 1);
        float shrink = Math.min(room / canvas.widthOf(card.title(), Canvas.font(TITLE_SIZE, true)), 1);
        canvas.writeCentred(card.title(), Canvas.font(TITLE_SIZE * shrink, true), centre, face.y + 56, Colors.WHITE, 1);
        canvas.stroke(new Line2D.Float(centre - 40, face.y + 82, centre + 40, face.y + 82), 1.5f, color, 0.6f);
        float middle = face.y + 108;
        for (String line : wrap(card.body().toString(), room)) {
            canvas.writeCentred(line, BODY, centre, middle, Colors.TEXT, 1);
            middle += BODY_LINE_HEIGHT;
        }
        var prompt = List.of(card.action());
        keycaps.paint(prompt, centre - keycaps.widthOf(prompt) / 2, face.y + HEIGHT - 26, 1);
    }

    private List<String> wrap(String text, float room) {
        var lines = new ArrayList<String>();
        for (String paragraph : text.lines().toList()) {
            String line = "";
            for (String word : paragraph.split("(?<= )", -1)) {
                if (!line.isEmpty() && canvas.widthOf((line + word).strip(), BODY) > room) {
                    lines.add(line.strip());
                    line = "";
                }
                line += word;
            }
            lines.add(line);
        }
        return lines;
    }
}
