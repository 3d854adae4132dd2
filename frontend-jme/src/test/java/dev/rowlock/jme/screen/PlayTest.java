package dev.rowlock.jme.screen;

import static dev.rowlock.jme.fake.FakeApplication.DASH;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.jme.input.Command;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Session.Switch;
import dev.rowlock.sim.look.Rumble;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Key;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayTest extends ShellRig {
    private static final Rumble THUMP = new Rumble(List.of(new Rumble.Pulse(1, 0, 1)));

    @Test
    void couchPlayWaitsForAGamepadAndThenEachPlayerSteersTheirOwnPilot() {
        choose("Couch co-op");
        choose("Start");
        assertNull(application.session);
        assertTrue(shell.menu.notice().contains("needs a gamepad"));

        pad.isConnected = true;
        for (int i = 0; i < 20; i++) {
            frame();
        }
        choose("Start");
        shell.devices().press(Key.A);
        pad.values.put(Key.PAD_STICK_RIGHT, 1f);
        pad.aimY = 1;
        frame();

        assertEquals(-Fixed.ONE, sideways(0));
        assertEquals(Fixed.ONE, sideways(1));
        assertEquals(Fixed.TURN / 4, application.session.controller(1).aimFrom(0, 0));
    }

    @Test
    void theHostFlipsTheGamesSwitchesFromThePausePage() {
        choose("Play solo");
        application.session.switches = List.of(new Switch("tacklers", true), new Switch("hardTuning", false));
        give(Command.MENU);
        choose("Rules");
        choose("Hard tuning");

        assertEquals(
                List.of(new Switch("tacklers", true), new Switch("hardTuning", true)), application.session.switches);
    }

    @Test
    void aStickAtRestDoesNotDrift() {
        pad.isConnected = true;
        choose("Play solo");
        pad.values.put(Key.PAD_STICK_RIGHT, 0.15f);
        pad.aimX = 0.2f;
        List<Boolean> touched = new ArrayList<>();
        application.session.onFrame =
                () -> touched.add(application.session.controller(0).isTouched());
        frame();

        assertEquals(List.of(false), touched);
    }

    @Test
    void aTapShorterThanAFrameStillCountsButThePressThatClosesAMenuDoesNot() {
        pad.isConnected = true;
        choose("Play solo");
        List<Boolean> dashes = new ArrayList<>();
        application.session.onFrame =
                () -> dashes.add(application.session.controller(0).wasPressed(DASH));

        tap(Key.SPACE);
        give(Command.MENU);
        tap(Key.PAD_SOUTH, Key.PAD_SOUTH);

        assertEquals(List.of(true, false, false, false, true, false), dashes);
    }

    @Test
    void rumbleGoesToThePilotsOwnPadThroughTheGainAndTheSwitch() {
        startOnTwoPads();
        application.session.scene().views().get(1).motors().play(THUMP);
        frame();
        assertEquals(List.of(0f, 0.8f), List.of(pad.heavy, otherPad.heavy));

        otherPad.heavy = 0;
        shell.settings().rumble = false;
        frame();
        assertEquals(0, otherPad.heavy);
    }

    @Test
    void aDroppedPadPausesAndGoesBackToItsPlayer() {
        startOnTwoPads();
        otherPad.isConnected = false;
        frame();
        assertTrue(application.session.isPaused());
        assertTrue(shell.menu.notice().startsWith("Player 2's gamepad is gone"));

        otherPad.isConnected = true;
        choose("Resume");
        otherPad.values.put(Key.PAD_STICK_LEFT, 1f);
        frame();

        assertFalse(application.session.isPaused());
        assertEquals(List.of(0, -Fixed.ONE), List.of(sideways(0), sideways(1)));
    }

    @Test
    void aPadThatNobodyIsUsingMayGo() {
        pad.isConnected = true;
        choose("Play solo");
        pad.isConnected = false;
        frame();

        assertFalse(application.session.isPaused());
    }

    @Test
    void losingTheFocusPausesAMatchOnThisMachine() {
        choose("Play solo");
        shell.devices().setFocus(false);
        frame();

        assertTrue(application.session.isPaused());
        assertFalse(shell.isAiming());
    }

    @Test
    void losingTheFocusOnlineLetsGoOfEveryKeyAndPlayGoesOn() {
        pad.isConnected = true;
        choose("Play solo");
        application.session.network = List.of(new Figure("Round trip", "9 ms"));
        shell.devices().press(Key.D);
        frame();
        assertEquals(Fixed.ONE, sideways(0));

        shell.devices().setFocus(false);
        shell.devices().press(Key.D);
        pad.values.put(Key.PAD_STICK_RIGHT, 1f);
        frame();

        assertEquals(0, sideways(0));
        assertFalse(application.session.isPaused());
    }

    @Test
    void aHostIsOfferedTheEndOfAnotherPlayersPause() {
        choose("Play solo");
        application.session.pause();
        frame();
        choose("Resume");

        assertFalse(application.session.isPaused());
    }

    @Test
    void aKeyThatIsPressedAfterTheMatchHasClosedTheControlsPageRebindsNothing() {
        choose("Play solo");
        give(Command.MENU);
        List.of("Settings", "Controls", "A  /  Left").forEach(this::choose);
        application.session.resume();
        frame();
        assertFalse(shell.menu.isOpen());

        tap(Key.J);

        assertEquals(Action.LEFT.defaults(), shell.bindings.keys(Action.LEFT));
    }

    @Test
    void autoplaySwitchesByKeyAndFromThePausePage() {
        choose("Play solo");
        give(Command.AUTOPLAY);
        assertTrue(application.session.isAutoplay());

        give(Command.MENU);
        choose("Autoplay");
        assertFalse(application.session.isAutoplay());
    }

    private void startOnTwoPads() {
        pad.isConnected = true;
        otherPad.isConnected = true;
        tap(Key.PAD_DOWN, Key.PAD_SOUTH, Key.PAD_DOWN, Key.PAD_SOUTH);
        assertEquals(2, application.session.localPlayers());
    }

    private int sideways(int player) {
        return application.session.controller(player).axis(Action.LEFT, Action.RIGHT);
    }
}
