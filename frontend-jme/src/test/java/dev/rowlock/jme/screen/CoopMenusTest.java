package dev.rowlock.jme.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.jme.input.Command;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoopMenusTest extends ShellRig {
    @Test
    void aSpectatorComesInByTheJoinPageAndMovesOnToTheNextPilot() {
        choose("Join");
        clipboard = "ABCDE-FGHJK";
        give(Command.PASTE);
        click("Only watch");
        give(Command.RIGHT, Command.MENU);
        choose("Watch the next pilot");

        assertEquals(2, application.session.followed);
    }

    @Test
    void aReplayIsHostedAgainAndThePausePageHasItsInvite() {
        List.of("Host", "Host again", "Today", "Start").forEach(this::choose);
        give(Command.MENU);
        choose("ABCDE-FGHJK@127.0.0.1:7695");

        assertEquals(Path.of("today"), application.resumed);
        assertEquals("ABCDE-FGHJK@127.0.0.1:7695", clipboard);
    }

    @Test
    void aPlayerWhoReachesNobodyMayContinueAlone() {
        choose("Play solo");
        application.session.isOrphaned = true;
        give(Command.MENU);
        choose("Continue alone");

        assertFalse(application.session.isOrphaned || shell.menu.isOpen());
    }

    @Test
    void predictionIsOnUntilTheSettingsTurnItOff() {
        choose("Play solo");
        assertTrue(application.predicts);
        give(Command.MENU);
        List.of("Leave the match", "Main menu", "Settings", "Prediction", "Back", "Play solo")
                .forEach(this::choose);

        assertFalse(application.predicts);
    }
}
