package dev.rowlock.cli.terminal;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Dialogue;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import java.util.List;

/** Paints a dialogue box, and rolling credits. */
final class StoryPainter {
    private static final int MAX_WIDTH = 60;

    private final Prompts prompts;

    StoryPainter(Prompts prompts) {
        this.prompts = prompts;
    }

    /** Paints within the top rows of the grid. */
    void paint(Grid grid, View view, int rows) {
        Dialogue dialogue = view.dialogue();
        if (!view.credits().isEmpty()) {
            rollCredits(grid, view, rows);
        } else if (dialogue != null) {
            say(grid, dialogue, rows);
        }
    }

    private void say(Grid grid, Dialogue dialogue, int rows) {
        int width = Math.max(Math.min(grid.columns - 4, MAX_WIDTH), 1);
        int height = Paragraph.height(dialogue.text(), width) + 2;
        int left = (grid.columns - width) / 2;
        int top = Math.max(rows - height, 0);
        grid.frame(left - 2, top, width + 4, height, dialogue.color());
        grid.write(left, top, dialogue.speaker(), dialogue.color() | Grid.BOLD, width);
        Paragraph.write(grid, left, top + 1, width, dialogue.text(), Colors.TEXT);
        Action action = dialogue.action();
        if (action != null) {
            String key = prompts.of(action);
            grid.write(left + width - key.length(), top + height - 1, key, Theme.ACCENT | Grid.BOLD);
        }
    }

    private static void rollCredits(Grid grid, View view, int rows) {
        List<Line> lines = view.credits();
        grid.cover(0, 0, grid.columns, rows, Theme.BACKDROP);
        int first = rows - Math.round(view.creditsProgress() * (rows + lines.size()));
        for (int i = 0; i < lines.size() && first + i < rows; i++) {
            Line line = lines.get(i);
            int width = Grid.widthOf(line.text());
            int left = grid.columns / 2 - (line.detail().isEmpty() ? width / 2 : width + 1);
            grid.write(left, first + i, line.text(), line.color());
            grid.write(grid.columns / 2 + 1, first + i, line.detail(), line.color() | Grid.BOLD);
        }
    }
}
