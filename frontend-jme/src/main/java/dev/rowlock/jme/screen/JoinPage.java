package dev.rowlock.jme.screen;

import dev.rowlock.jme.menu.Button;
import dev.rowlock.jme.menu.Note;
import dev.rowlock.jme.menu.Page;
import dev.rowlock.jme.menu.Page.Shape;
import dev.rowlock.jme.menu.Sheet;
import dev.rowlock.jme.menu.Text;
import dev.rowlock.jme.menu.TextBox;
import dev.rowlock.sim.frontend.NearbyMatch;
import dev.rowlock.sim.hud.Theme;
import java.util.Comparator;
import java.util.List;

/** Takes an invite, and lists the matches nearby. */
final class JoinPage {
    private static final int MOST_NEARBY = 8;

    private final Shell shell;
    private boolean isBrowsing;
    private List<NearbyMatch> nearby = List.of();

    /** Not among the settings, because it holds a secret. */
    private String invite = "";

    JoinPage(Shell shell) {
        this.shell = shell;
    }

    /** Keeps it true as matches come and go. */
    void lookNearby() {
        if (isBrowsing) {
            List<NearbyMatch> heard = shell.application.nearby().stream()
                    .sorted(Comparator.comparing(match -> !match.isJoinable()))
                    .limit(MOST_NEARBY)
                    .toList();
            if (!heard.equals(nearby)) {
                nearby = heard;
                shell.menu.refresh();
            }
        }
    }

    void open() {
        isBrowsing = true;
        shell.menu.open(new Page("Join a match", Shape.COLUMN, this::fill));
    }

    private void fill(Sheet sheet) {
        var text = new Text(
                "Invite", "Such as ABCDE-FGHJK", Text.MAX_ADDRESS_LENGTH, () -> invite, typed -> invite = typed);
        sheet.row(Note.prose("Ask your friend for the invite that their lobby shows, and type or paste it here.", 2));
        sheet.row(Note.caption(nearby.isEmpty() ? "NO MATCH ON THIS NETWORK YET" : "ON THIS NETWORK"));
        nearby.forEach(match -> addNearby(sheet, match));
        sheet.row(new TextBox(shell.menu, shell.settingsPages.name(), this::join));
        // The focus follows the pointer, which may still be on a nearby match.
        sheet.typeInto(text);
        sheet.main(new TextBox(shell.menu, text, this::join));
        sheet.row(
                new Button("Join", this::join),
                new Button("Only watch", () -> enter(() -> shell.application.spectate(invite))));
        sheet.row(new Button("Back", shell.menu::back));
    }

    private void enter(Shell.Starter starter) {
        if (invite.isBlank()) {
            shell.menu.tell("Enter the invite that the host's lobby shows.");
        } else {
            shell.beginMatch(starter);
        }
    }

    private void addNearby(Sheet sheet, NearbyMatch match) {
        String name = match.name().isBlank() ? "A match" : match.name();
        if (match.isJoinable()) {
            sheet.row(new Button(name, match.room(), () -> choose(match.room())));
        } else {
            sheet.row(Note.entry("", name + ": " + match.build(), Theme.LINE));
        }
    }

    private void join() {
        enter(() -> shell.application.join(shell.names(1), invite));
    }

    /** Keeps what is known of this room's invite, but not its address, since the room is here. */
    private void choose(String room) {
        String letters = invite.replaceAll("@.*|[-\\s]", "");
        boolean isKnown = letters.regionMatches(true, 0, room, 0, room.length());
        String secret = isKnown ? letters.substring(room.length()) : "";
        invite = room + "-" + secret;
        if (secret.length() >= room.length()) {
            join();
        } else {
            shell.menu.focusMain();
            shell.menu.tell("Ask the host for the invite's last five letters, and add them.");
        }
    }
}
