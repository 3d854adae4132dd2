package dev.rowlock.sim.steering;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import org.junit.jupiter.api.Test;

class ControllerTest {
    private final Controller controller = new Controller(Action.MOVEMENT);

    @Test
    void aKeyThatIsHeldIsPressedOnce() {
        controller.set(Action.UP, 1);
        assertTrue(controller.wasPressed(Action.UP));

        controller.endFrame();
        controller.set(Action.UP, 1);
        assertFalse(controller.wasPressed(Action.UP));
        assertTrue(controller.isHeld(Action.UP));
    }

    @Test
    void aTapWithinOneFrameIsNotLost() {
        controller.set(Action.UP, 1);
        controller.set(Action.UP, 0);
        assertTrue(controller.wasPressed(Action.UP) && controller.isHeld(Action.UP) && controller.isTouched());

        controller.endFrame();
        assertFalse(controller.isHeld(Action.UP) || controller.isTouched());
    }

    @Test
    void oppositeActionsMakeAnAxis() {
        controller.set(Action.LEFT, 1);
        controller.set(Action.RIGHT, 0.5f);

        assertEquals(-Fixed.HALF, controller.axis(Action.LEFT, Action.RIGHT));
    }

    @Test
    void aPointerAimsFromThePilotAndAStickFromAnywhere() {
        controller.pointAt(5, 9);
        assertEquals(Fixed.QUARTER_TURN, controller.aimFrom(Fixed.of(5), Fixed.of(2)));

        controller.aimAlong(1, 1);
        assertEquals(Fixed.QUARTER_TURN / 2, controller.aimFrom(Fixed.of(5), Fixed.of(2)));
    }

    @Test
    void anActionThatTheGameDoesNotListIsNamed() {
        var thrown = assertThrows(IllegalArgumentException.class, () -> controller.isHeld(new Action("jump", "Jump")));

        assertEquals("The action jump is not among Game.actions()", thrown.getMessage());
    }
}
