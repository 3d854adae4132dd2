package dev.rowlock.jme.screen;

import static dev.rowlock.jme.fake.FakeApplication.DASH;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.jme.fake.FakeSession;
import dev.rowlock.jme.fake.Keep;
import dev.rowlock.jme.input.Command;
import dev.rowlock.sim.steering.Key;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two players on one screen, with the bag of a game that has one. */
class GameMenuTest extends ShellRig {
    private final FakeSession session = FakeSession.inKeep(2);
    private final Keep keep = session.keep();
    private final List<Integer> dashers = new ArrayList<>();

    @BeforeEach
    void play() {
        pad.isConnected = true;
        session.beforeFrame = () -> {
            for (int player = 0; player < 2; player++) {
                keep.noteChoice(player);
                if (session.controller(player).wasPressed(DASH)) {
                    dashers.add(player);
                }
            }
        };
        shell.begin(() -> session);
        frame();
    }

    @Test
    void aMenuTakesTheKeysOfItsOwnPilotAlone() {
        open(1);
        tap(Key.PAD_RIGHT, Key.PAD_SOUTH, Key.SPACE);

        assertEquals(List.of("1 FIRST 1"), keep.choices);
        assertEquals(List.of(0), dashers);
    }

    @Test
    void twoPilotsBrowseAtOnce() {
        open(0);
        open(1);
        tap(Key.D, Key.D, Key.PAD_STICK_DOWN, Key.X, Key.PAD_SOUTH);

        assertEquals(List.of("0 SECOND 2", "1 FIRST 5"), keep.choices);
    }

    @Test
    void aKeyThatIsDownAsAMenuOpensOrClosesDoesNothingMore() {
        pad.values.put(Key.PAD_SOUTH, 1f);
        frame();
        open(1);
        frame();
        keep.bag.close(1);
        frame();
        frame();

        assertEquals(List.of(), keep.choices);
        assertEquals(List.of(1), dashers);
    }

    @Test
    void aHeldDirectionRepeats() {
        open(1);
        pad.values.put(Key.PAD_RIGHT, 1f);
        for (int i = 0; i < 27; i++) {
            frame();
        }
        pad.values.clear();
        tap(Key.PAD_SOUTH);

        assertEquals(List.of("1 FIRST 2"), keep.choices);
    }

    @Test
    void escapeClosesTheMenuBeforeItPauses() {
        open(0);
        give(Command.MENU);
        assertFalse(keep.bag.isOpen(0) || session.isPaused());

        give(Command.MENU);
        assertTrue(session.isPaused());
    }

    @Test
    void theWheelMovesTheCursorAndReadingKeepsAutoplayOff() {
        open(0);
        tap(Key.MOUSE_WHEEL_DOWN);
        List<Boolean> touched = new ArrayList<>();
        session.onFrame = () -> touched.add(session.controller(0).isTouched());
        tap(Key.ENTER);

        assertEquals(List.of("0 FIRST 5"), keep.choices);
        assertEquals(List.of(true), touched);
    }

    private void open(int pilot) {
        keep.bag.open(pilot);
        frame();
    }
}
