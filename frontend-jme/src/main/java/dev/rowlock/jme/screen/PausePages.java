package dev.rowlock.jme.screen;

import dev.rowlock.jme.menu.Button;
import dev.rowlock.jme.menu.Choice;
import dev.rowlock.jme.menu.Page;
import dev.rowlock.jme.menu.Sheet;
import dev.rowlock.sim.frontend.Session;
import java.util.List;

/** The pause page, and the host's switches under it. */
final class PausePages {
    private final Shell shell;
    private final Session session;
    private final MatchPages pages;
    private final NetworkPanel network;
    private final Profiler profiler;
    private List<Session.Switch> switches = List.of();
    private boolean couldContinueAlone;

    PausePages(Shell shell, Session session, MatchPages pages, NetworkPanel network, Profiler profiler) {
        this.shell = shell;
        this.session = session;
        this.pages = pages;
        this.network = network;
        this.profiler = profiler;
    }

    /** Keeps them true as the match changes. */
    void renew() {
        if (session.canContinueAlone() != couldContinueAlone) {
            couldContinueAlone = session.canContinueAlone();
            shell.menu.refresh();
        }
        if (!session.switches().equals(switches)) {
            switches = session.switches();
            shell.menu.refresh();
        }
    }

    void open() {
        shell.menu.open(
                new Page(session.isSpectator() ? "Watching" : "Paused", Page.Shape.COLUMN, this::fillPausePage));
    }

    private void fillRulesPage(Sheet sheet) {
        for (Session.Switch rule : session.switches()) {
            sheet.row(Choice.toggle(rule.label(), rule.isOn(), on -> session.setSwitch(rule.name(), on)));
        }
        sheet.row(new Button("Back", shell.menu::back));
    }

    private void fillPausePage(Sheet sheet) {
        Runnable resume = () -> {
            session.resume();
            shell.menu.close();
        };
        sheet.onBack(resume);
        String who = session.isSpectator() ? "" : "The host resumes";
        sheet.row(session.isHost() ? new Button("Resume", resume) : new Button("Back", who, resume));
        if (session.canContinueAlone()) {
            sheet.row(new Button("Continue alone", "Without the others", () -> {
                session.continueAlone();
                shell.menu.close();
            }));
        }
        sheet.row(
                session.isSpectator()
                        ? new Button("Watch the next pilot", session::followNext)
                        : Choice.toggle("Autoplay", session.isAutoplay(), session::setAutoplay));
        sheet.row(Choice.toggle("Network panel", network.isShown(), on -> network.toggle()));
        sheet.row(Choice.toggle("Profiler", profiler.isShown(), on -> profiler.toggle()));
        if (!session.switches().isEmpty()) {
            var rules = new Page("Rules", Page.Shape.COLUMN, this::fillRulesPage);
            sheet.row(new Button("Rules", "For everyone", () -> shell.menu.open(rules)));
        }
        sheet.row(new Button("Settings", shell.settingsPages::open));
        pages.addInvites(sheet, 1);
        boolean handsOver = session.isHost() && !session.network().isEmpty();
        sheet.row(new Button("Leave the match", handsOver ? "The others play on" : "", session::leave));
    }
}
