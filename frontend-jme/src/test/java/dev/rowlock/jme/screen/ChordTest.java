package dev.rowlock.jme.screen;

import static dev.rowlock.jme.fake.FakeApplication.DASH;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.jme.input.Command;
import dev.rowlock.jme.input.SeatPrompts;
import dev.rowlock.jme.input.Seats;
import dev.rowlock.jme.settings.SettingsFile;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Dash is on the south button, and these tests put "Move up" on a chord. */
class ChordTest extends ShellRig {
    @BeforeEach
    void connect() {
        pad.isConnected = true;
    }

    @Test
    void aChordDoesNotFireItsPlainButtonEvenIfTheShiftIsLetGoFirst() {
        play(Key.PAD_SHIFT_SOUTH);

        assertEquals(List.of(), hold(Key.PAD_SHIFT));
        assertEquals(List.of(Action.UP), hold(Key.PAD_SHIFT, Key.PAD_SOUTH));
        assertEquals(List.of(Action.UP), hold(Key.PAD_SOUTH));
        assertEquals(List.of(), hold());
    }

    @Test
    void aButtonThatIsAlreadyDownStaysPlain() {
        play(Key.PAD_SHIFT_SOUTH);

        assertEquals(List.of(DASH), hold(Key.PAD_SOUTH));
        assertEquals(List.of(DASH), hold(Key.PAD_SOUTH, Key.PAD_SHIFT));
    }

    @Test
    void aButtonWhoseChordIsFreeWorksUnderTheShift() {
        play(Key.PAD_SHIFT_NORTH);
        hold(Key.PAD_SHIFT);

        assertEquals(List.of(DASH), hold(Key.PAD_SHIFT, Key.PAD_SOUTH));
    }

    @Test
    void aChordIsBoundByPlayingItIsSavedAndShowsBothButtons() {
        awaitPadButtonForMoveUp();
        pad.values.put(Key.PAD_SHIFT, 1f);
        frame();
        tap(Key.PAD_SOUTH);
        var seats = new Seats(1, shell.devices(), shell.bindings);

        assertTrue(new SettingsFile(folder)
                .settings()
                .bindings
                .getOrDefault("up", List.of())
                .contains(Key.PAD_SHIFT_SOUTH));
        assertEquals("LB+A", new SeatPrompts(0, seats, shell.bindings, shell.platform.keyNames()).key(Action.UP));
    }

    @Test
    void theShiftAloneIsBoundWhenItIsLetGo() {
        awaitPadButtonForMoveUp();
        tap(Key.PAD_SHIFT);

        assertEquals(Key.PAD_SHIFT, shell.bindings.first(Action.UP, true));
    }

    @Test
    void theShiftCannotBeBothAChordsAndAnActionsOwn() {
        shell.bindings.rebind(Action.UP, Key.PAD_SHIFT_NORTH);
        assertEquals(Optional.of(Action.UP), shell.bindings.rebind(DASH, Key.PAD_SHIFT));
        assertEquals(Optional.of(Action.UP), shell.bindings.rebind(DASH, Key.PAD_SHIFT_NORTH));

        shell.bindings.rebind(Action.UP, Key.PAD_SHIFT);
        assertEquals(Optional.of(Action.UP), shell.bindings.rebind(DASH, Key.PAD_SHIFT_WEST));
    }

    private void awaitPadButtonForMoveUp() {
        choose("Settings");
        choose("Controls");
        give(Command.RIGHT, Command.CONFIRM);
    }

    private void play(Key chord) {
        shell.bindings.rebind(Action.UP, chord);
        choose("Play solo");
    }

    /** Holds just these buttons for a frame, and returns the actions that are then held. */
    private List<Action> hold(Key... buttons) {
        pad.values.clear();
        Arrays.stream(buttons).forEach(button -> pad.values.put(button, 1f));
        frame();
        Controller controller = application.session.controller(0);
        return controller.actions().stream().filter(controller::isHeld).toList();
    }
}
