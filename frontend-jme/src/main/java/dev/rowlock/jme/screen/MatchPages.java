package dev.rowlock.jme.screen;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.menu.Button;
import dev.rowlock.jme.menu.Note;
import dev.rowlock.jme.menu.Page;
import dev.rowlock.jme.menu.Page.Shape;
import dev.rowlock.jme.menu.Sheet;
import dev.rowlock.sim.frontend.Session;
import dev.rowlock.sim.frontend.Session.Lobby;
import dev.rowlock.sim.frontend.Session.Outcome;
import dev.rowlock.sim.frontend.Session.Stage;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.hud.Style;
import dev.rowlock.sim.hud.Theme;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Results;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages before and after play: connecting, the lobby and the results. */
final class MatchPages {
    private static final int MOST_INVITES = 2;
    private static final float NAME_WIDTH = 230;

    private final Shell shell;
    private final Session session;
    private @Nullable Lobby shown;
    private boolean isCancelled;

    MatchPages(Shell shell, Session session) {
        this.shell = shell;
        this.session = session;
    }

    void showFor(Stage stage) {
        shell.menu.close();
        shown = null;
        switch (stage) {
            case CONNECTING -> shell.menu.open(new Page("Connecting", Shape.COLUMN, this::connecting));
            case LOBBY -> renew();
            case PLAYING -> {}
            case OVER -> showOutcome();
        }
    }

    /** Keeps the lobby true as pilots come and go. */
    void renew() {
        if (session.stage() == Stage.LOBBY && !session.lobby().equals(shown)) {
            Lobby lobby = session.lobby();
            shown = lobby;
            String title = "Lobby, " + lobby.pilots().size() + " of " + lobby.seats();
            shell.menu.close();
            shell.menu.open(new Page(title, Shape.COLUMN, sheet -> lobby(sheet, lobby)));
        }
    }

    /** Adds a button that copies each invite, if there are any. */
    void addInvites(Sheet sheet, int most) {
        session.invites().stream()
                .limit(most)
                .forEach(invite -> sheet.row(new Button(invite, "Copy", () -> {
                    shell.platform.desktop().copy(invite);
                    shell.menu.tell("The invite is on the clipboard.");
                })));
    }

    private void connecting(Sheet sheet) {
        sheet.onBack(this::cancel);
        sheet.row(Note.prose("Waiting for the host to answer.", 1));
        sheet.row(new Button("Cancel", this::cancel));
    }

    private void lobby(Sheet sheet, Lobby lobby) {
        sheet.onBack(this::cancel);
        sheet.row(Note.caption("INVITE"));
        addInvites(sheet, MOST_INVITES);
        sheet.row(Note.caption("PILOTS"));
        for (int seat = 0; seat < lobby.pilots().size(); seat += 2) {
            sheet.row(seat(lobby, seat), seat(lobby, seat + 1));
        }
        sheet.row(session.isHost() ? Note.gap() : Note.caption("WAITING FOR THE HOST TO START"));
        if (session.isHost()) {
            sheet.main(new Button("Start", "With those who are here", session::start));
        }
        sheet.row(new Button("Leave", this::cancel));
    }

    private static Note seat(Lobby lobby, int seat) {
        if (seat < lobby.pilots().size()) {
            return Note.entry(lobby.pilots().get(seat), "", Argb.BLACK | Colors.ofPilot(seat));
        }
        return seat < lobby.seats() ? Note.entry("", "Open seat", Theme.LINE) : Note.gap();
    }

    private void cancel() {
        isCancelled = true;
        session.leave();
    }

    private void showOutcome() {
        if (isCancelled || shell.quitsAfterActivity()) {
            shell.finish();
            return;
        }
        Outcome outcome = session.outcome();
        Results results = outcome.results();
        shell.menu.open(new Page(results.scores().isEmpty() ? "No match" : "Results", Shape.WIDE, sheet -> {
            sheet.onBack(shell::finish);
            sheet.row(Note.prose(outcome.sentence(), 1 + outcome.sentence().length() / 76));
            if (!results.scores().isEmpty()) {
                sheet.row(tableRow(results.title(), results.headings(), Style.STRONG, Theme.ACCENT, 0));
            }
            results.scores()
                    .forEach(score -> sheet.row(tableRow(
                            score.name(),
                            score.values(),
                            Style.LABEL,
                            Argb.BLACK | Colors.ofPilot(score.pilot()),
                            Theme.CONTROL)));
            outcome.figures().forEach(figure -> sheet.row(Note.figure(figure.label(), figure.value())));
            sheet.row(Note.gap());
            sheet.row(new Button("Main menu", shell::finish));
        }));
    }

    private static Note tableRow(String name, List<String> values, Style style, int color, int plate) {
        return new Note(name, 38, (canvas, x, y, width, height) -> {
            float column = (width - NAME_WIDTH - 18) / values.size();
            float middle = y + height / 2;
            canvas.fill(x, y, width, height, 8, plate);
            canvas.clipped(name, x + 18, middle, Canvas.LEFT, NAME_WIDTH - 18, style, color);
            for (int i = 0; i < values.size(); i++) {
                float right = x + NAME_WIDTH + (i + 1) * column;
                canvas.clipped(
                        values.get(i),
                        right,
                        middle,
                        Canvas.RIGHT,
                        column - 4,
                        style,
                        plate == 0 ? Theme.MUTED : Theme.TEXT);
            }
        });
    }
}
