package dev.rowlock.cli.terminal;

import com.googlecode.lanterna.TerminalPosition;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Card;
import java.util.List;
import java.util.Optional;

/** Paints the cards on offer side by side, and knows where they were for a click. */
final class CardPainter {
    private static final int MAX_WIDTH = 28;

    /** The border and a space, on both sides. */
    private static final int MARGINS = 4;

    private final Prompts prompts;
    private int left;
    private int top;
    private int width = 1;
    private int height;

    CardPainter(Prompts prompts) {
        this.prompts = prompts;
    }

    /** Paints them from a row down, or from higher up if they would not fit. */
    void paint(Grid grid, List<Card> cards, int firstRow, int rows) {
        width = Math.max(Math.min(grid.columns / cards.size(), MAX_WIDTH), MARGINS + 1);
        int textHeight = 0;
        for (int i = 0; i < cards.size(); i++) {
            Card card = cards.get(i);
            textHeight = Math.max(
                    textHeight,
                    Paragraph.height(card.title(), width - MARGINS) + Paragraph.height(card.body(), width - MARGINS));
        }
        height = textHeight + 4;
        left = (grid.columns - width * cards.size()) / 2;
        top = Math.max(Math.min(firstRow, rows - height), 0);
        for (int i = 0; i < cards.size(); i++) {
            paintCard(grid, cards.get(i), left + i * width);
        }
    }

    Optional<Card> cardAt(List<Card> cards, TerminalPosition cell) {
        int index = Math.floorDiv(cell.getColumn() - left, width);
        boolean isOnOne = cell.getRow() >= top && cell.getRow() < top + height && index >= 0 && index < cards.size();
        return isOnOne ? Optional.of(cards.get(index)) : Optional.empty();
    }

    private void paintCard(Grid grid, Card card, int column) {
        int textWidth = width - MARGINS;
        grid.frame(column, top, width, height, card.borderColor());
        int afterKey = grid.write(column + 2, top + 1, prompts.of(card.action()), Theme.ACCENT | Grid.BOLD);
        int tagLeft = Math.max(column + width - 2 - Grid.widthOf(card.tag()), afterKey + 1);
        grid.write(tagLeft, top + 1, card.tag(), card.borderColor(), column + width - 2 - tagLeft);
        int row = Paragraph.write(grid, column + 2, top + 2, textWidth, card.title(), Colors.WHITE | Grid.BOLD);
        Paragraph.write(grid, column + 2, row + 1, textWidth, card.body(), Colors.TEXT);
    }
}
