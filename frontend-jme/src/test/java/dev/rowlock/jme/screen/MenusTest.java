package dev.rowlock.jme.screen;

import static dev.rowlock.sim.steering.Key.PAD_DOWN;
import static dev.rowlock.sim.steering.Key.PAD_EAST;
import static dev.rowlock.sim.steering.Key.PAD_LEFT;
import static dev.rowlock.sim.steering.Key.PAD_RIGHT;
import static dev.rowlock.sim.steering.Key.PAD_SOUTH;
import static dev.rowlock.sim.steering.Key.PAD_STICK_DOWN;
import static dev.rowlock.sim.steering.Key.PAD_WEST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.jme.input.Command;
import dev.rowlock.jme.settings.SettingsFile;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.RefusedException;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MenusTest extends ShellRig {
    @Test
    void aGamepadAloneEntersAnInviteAndJoins() {
        pad.isConnected = true;
        tap(PAD_DOWN, PAD_STICK_DOWN, PAD_DOWN, PAD_SOUTH, PAD_SOUTH);
        assertEquals("Invite", shell.status());

        tap(PAD_DOWN, PAD_SOUTH, PAD_RIGHT, PAD_SOUTH, PAD_SOUTH, PAD_WEST, PAD_LEFT, PAD_DOWN, PAD_SOUTH);
        tap(PAD_EAST, PAD_DOWN, PAD_SOUTH);

        assertEquals("67y", application.joined);
        assertEquals("Nobody is there.", shell.menu.notice());
    }

    @Test
    void aMouseAloneEntersAnInviteAndJoins() {
        List.of("Join", "Invite", "1", ".", "Shift", "A", "Done", "Join").forEach(this::click);

        assertEquals("1.A", application.joined);
    }

    @Test
    void aKeyboardAloneTypesOrPastesAnInviteWhichIsNotSaved() throws IOException {
        choose("Join");
        clipboard = " 10.0.0.7\n";
        give(Command.PASTE);
        ":99x".chars().forEach(shell::typed);
        give(Command.ERASE, Command.CONFIRM);

        assertEquals("10.0.0.7:99", application.joined);
        try (Stream<Path> files = Files.list(folder)) {
            assertFalse(Files.readString(files.findAny().orElseThrow()).contains("10.0.0.7"));
        }
    }

    @Test
    void aNearbyMatchFillsInItsRoom() {
        click("Join");
        shell.advance(0, 1, 1280, 720);
        List.of("Ada", "Join").forEach(this::click);

        assertEquals("ABCDE-", application.joined);
    }

    @Test
    void typingGoesOnFromANearbyMatchsRoomWhereverThePointerIs() {
        click("Join");
        shell.advance(0, 1, 1280, 720);
        click("Ada");
        assertEquals("Invite", shell.menu.focused());

        give(Command.DOWN);
        "fghjk".chars().forEach(shell::typed);
        give(Command.CONFIRM);

        assertEquals("ABCDE-fghjk", application.joined);
    }

    @Test
    void aNearbyMatchWhoseInviteIsAlreadyThereIsJoinedAtOnce() {
        click("Join");
        clipboard = "abcde-FGHJK@10.0.0.7:7695";
        give(Command.PASTE);
        shell.advance(0, 1, 1280, 720);

        click("Ada");

        assertEquals("ABCDE-FGHJK", application.joined);
    }

    @Test
    void theModeIsRememberedUnlessTheGameLacksIt() throws RefusedException {
        application.options = List.of(new LobbyOption("mode", List.of("survival", "delve")));
        List.of("Play solo", "Mode", "Start").forEach(this::choose);

        for (String second : List.of("delve", "duel")) {
            open();
            application.options = List.of(new LobbyOption("mode", List.of("survival", second)));
            List.of("Play solo", "Start").forEach(this::choose);
            assertEquals(Map.of("mode", second.equals("delve") ? "delve" : "survival"), application.chosen);
        }
    }

    @Test
    void aBlankInviteIsNotTried() {
        choose("Join");
        give(Command.CONFIRM);

        assertNull(application.joined);
        assertTrue(shell.menu.notice().startsWith("Enter the invite"));
    }

    @Test
    void aHeldDirectionRepeatsOnAGamepad() {
        pad.isConnected = true;
        pad.values.put(PAD_DOWN, 1f);
        for (int i = 0; i < 20; i++) {
            frame();
        }
        assertEquals("Couch co-op", shell.menu.focused());

        for (int i = 0; i < 8; i++) {
            frame();
        }
        assertEquals("Host", shell.menu.focused());
    }

    @Test
    void aMatchGoesFromTheLobbyThroughPlayAndItsResultsBackToTheTitle() {
        choose("Host");
        choose("Open the lobby");
        assertEquals("Lobby, 1 of 8", shell.status());
        choose("ABCDE-FGHJK@127.0.0.1:7695");
        assertEquals("ABCDE-FGHJK@127.0.0.1:7695", clipboard);
        choose("Start");
        assertEquals("Playing", shell.status());

        give(Command.MENU);
        choose("Leave the match");
        assertEquals("Results", shell.status());
        choose("Main menu");
        assertTrue(application.session.isClosed);
        assertFalse(hasQuit);
        choose("Quit");
        assertTrue(hasQuit);
    }

    @Test
    void aClashIsRefusedByNameInThePlayersLayoutAndResetRestoresTheDefaults() throws RefusedException {
        choose("Settings");
        choose("Controls");
        choose("A  /  Left");
        tap(Key.W);
        assertTrue(shell.menu.notice().startsWith("Z is already the key for \"Move up\""), shell.menu::notice);
        assertEquals(Action.LEFT.defaults(), shell.bindings.keys(Action.LEFT));

        give(Command.CONFIRM);
        tap(Key.J);
        open();
        assertEquals(List.of(Key.J, Key.PAD_STICK_LEFT), shell.bindings.keys(Action.LEFT));

        List.of("Settings", "Controls", "Reset to defaults").forEach(this::click);
        open();
        assertEquals(Action.LEFT.defaults(), shell.bindings.keys(Action.LEFT));
    }

    @Test
    void theVolumeSliderDragsDownToSilence() {
        choose("Settings");
        give(Command.DOWN, Command.RIGHT);
        assertEquals(0.75f * 0.75f, volumes.get(volumes.size() - 1));

        point(500, 220);
        shell.devices().press(Key.MOUSE_LEFT);
        point(0, 600);
        shell.devices().release(Key.MOUSE_LEFT);
        volumes.clear();
        give(Command.DOWN);

        assertEquals(0, new SettingsFile(folder).settings().volume);
        assertEquals(List.of(), volumes);
    }

    @Test
    void damagedSettingsAreReportedOnTheTitleAndChangesStillApply() throws IOException, RefusedException {
        Files.writeString(folder.resolve("settings.json"), "{");
        open();
        assertTrue(shell.menu.notice().contains("is damaged"));

        choose("Settings");
        choose("Screen shake");

        assertFalse(shell.settings().shake);
        assertEquals("{", Files.readString(folder.resolve("settings.json")));
    }

    @Test
    void theViewerStepsChangesSpeedFollowsInspectsAndDrags() {
        choose("Replays");
        choose("Today");
        Playback playback = application.playback;

        tap(Key.PERIOD, Key.PERIOD, Key.COMMA, Key.EQUALS, Key.TAB);
        assertEquals(
                List.of(1, true, 2f, 1),
                List.of(playback.tick(), playback.isPaused(), playback.speed(), playback.followed()));

        point(640, 360);
        tap(Key.MOUSE_LEFT);
        assertEquals(List.of(new Figure("at", "32, 32")), playback.inspection());

        point(593, 620);
        shell.devices().press(Key.MOUSE_LEFT);
        assertEquals(playback.lastTick() / 2, playback.tick());
        point(1279, 100);
        assertEquals(playback.lastTick(), playback.tick());
    }
}
