package dev.rowlock.sim.scene;

import static dev.rowlock.sim.scene.Stage.EPSILON;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A disc that was predicted to move a quarter of a tile a tick, and was last drawn half way to tick 10. */
class RevisionTest {
    private final Stage stage = new Stage();

    @BeforeEach
    void drawTwoTicks() {
        stage.shownX(9, 1, 2.25);
        assertEquals(2.375, stage.shownX(10, 0.5, 2.5), EPSILON);
    }

    @Test
    void aCorrectedInstanceStaysWhereItWasDrawnAndArrivesInATenthOfASecond() {
        stage.revise(10, 3.5);
        assertEquals(2.375, stage.shownX(10, 0.5, 3.5), EPSILON);

        stage.director.ease(0.025);
        assertEquals(2.9, stage.shownX(10, 0.5, 3.5), 0.05);
        stage.director.ease(0.075);
        assertEquals(3.375, stage.shownX(10, 0.5, 3.5), 0.05);
    }

    @Test
    void movementGoesOnAtFullSpeedThroughCorrectionsThatAddUp() {
        stage.revise(10, 3.5);
        assertEquals(2.625, stage.shownX(11, 0.5, 3.75), EPSILON);
        stage.revise(11, 3.25);
        assertEquals(2.875, stage.shownX(12, 0.5, 3.5), EPSILON);

        stage.director.ease(1);
        assertEquals(3.625, stage.shownX(13, 0.5, 3.75), EPSILON);
    }

    @Test
    void aRightGuessAndATurnAreNotDelayed() {
        stage.revise(10, 2.5);

        assertEquals(2.25, stage.shownX(11, 1, 2.25), EPSILON);
    }

    @Test
    void nothingEasesAcrossATeleport() {
        stage.revise(10, 3.5);
        stage.revise(10, 9);
        assertEquals(9, stage.shownX(10, 0.5, 9));

        assertEquals(9.25, stage.shownX(11, 1, 9.25), EPSILON);
    }

    @Test
    void aStepBackAtAPauseEasesAndEndsNoEffect() {
        stage.scene.effects().number(7, TextSize.SMALL, 0, 0, 0);
        stage.revise(6, 1.5);
        assertFalse(stage.scene.isCut());

        assertEquals(2.375, stage.shownX(6, 0.5, 1.5), EPSILON);
        assertEquals(1, stage.scene.labels().size());
        stage.director.ease(1);
        assertEquals(1.5, stage.shownX(6, 1, 1.5), EPSILON);
    }
}
