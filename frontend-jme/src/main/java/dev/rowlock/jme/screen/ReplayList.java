package dev.rowlock.jme.screen;

import dev.rowlock.jme.menu.Button;
import dev.rowlock.jme.menu.Note;
import dev.rowlock.jme.menu.Page;
import dev.rowlock.jme.menu.Page.Shape;
import dev.rowlock.jme.menu.Sheet;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.frontend.SavedReplay;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The saved replays, newest first and a few at a time, from which to choose one. */
final class ReplayList {
    private static final int REPLAYS_PER_PAGE = 8;

    private final Shell shell;
    private int page;

    ReplayList(Shell shell) {
        this.shell = shell;
    }

    void open(String title, Consumer<Path> onChoice) {
        try {
            List<SavedReplay> replays = shell.application.replays();

            shell.menu.open(new Page(title, Shape.WIDE, sheet -> listReplays(sheet, replays, onChoice)));
        } catch (RefusedException e) {
            shell.menu.tell(String.valueOf(e.getMessage()));
        }
    }

    private void listReplays(Sheet sheet, List<SavedReplay> replays, Consumer<Path> onChoice) {
        if (replays.isEmpty()) {
            sheet.row(Note.prose("There are none yet. Every match that you play is recorded and listed here.", 1));
        }
        replays.stream()
                .skip((long) page * REPLAYS_PER_PAGE)
                .limit(REPLAYS_PER_PAGE)
                .forEach(replay ->
                        sheet.row(new Button(replay.title(), replay.summary(), () -> onChoice.accept(replay.file()))));
        int pages = 1 + (replays.size() - 1) / REPLAYS_PER_PAGE;
        if (pages > 1) {
            sheet.row(
                    new Button("Back", shell.menu::back),
                    new Button("Newer", () -> page = Math.max(0, page - 1)),
                    new Button("Older", () -> page = Math.min(pages - 1, page + 1)));
        } else {
            sheet.row(new Button("Back", shell.menu::back));
        }
    }
}
