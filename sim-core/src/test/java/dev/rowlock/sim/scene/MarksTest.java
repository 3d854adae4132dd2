package dev.rowlock.sim.scene;

import static dev.rowlock.sim.scene.Stage.EPSILON;
import static dev.rowlock.sim.scene.Stage.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.TileStyle;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarksTest {
    private final Stage stage = new Stage();
    private final Scene scene = stage.scene;

    @Test
    void aLaneCoversTheStripBetweenItsEnds() {
        Marker lane = scene.lane(1, 1, 4, 5, 1, 0, 1);

        assertTrue(lane.covers(2.8f, 2.8f, 0));
        assertFalse(lane.covers(3.2f, 2.6f, 0));
        assertFalse(lane.covers(0.9f, 0.9f, 0));
        assertFalse(lane.covers(4.1f, 5.1f, 0));
    }

    @Test
    void aSectorCoversItsWholeAngleAboutTheWayItPoints() {
        Marker sector = scene.sector(0, 0, 2, (float) Math.PI, (float) Math.PI / 2, 0, 1);

        assertTrue(sector.covers(-1, 0.9f, 0) && sector.covers(-1, -0.9f, 0));
        assertFalse(sector.covers(-1, 1.1f, 0));
        assertFalse(sector.covers(-2.1f, 0, 0));
    }

    @Test
    void aJaggedBeamKeepsItsEndsStaysWithinItsJagAndFades() {
        scene.effects().beam(new BeamStyle(0.1f, 0.25f, 0.4f), fixed(1), fixed(2), fixed(6), fixed(2), 0);
        stage.pass(0.1);
        Beam beam = scene.beams().get(0);

        assertEquals(
                List.of(1f, 2f, 6f, 2f), List.of(beam.x(0), beam.y(0), beam.x(beam.pieces()), beam.y(beam.pieces())));
        for (int joint = 1; joint < beam.pieces(); joint++) {
            float stray = Math.abs(beam.y(joint) - 2);
            assertTrue(stray > 0.01 && stray <= 0.25, "" + stray);
        }
        assertEquals(0.75, beam.opacityIn(stage.view().fog(), 0), EPSILON);
        stage.pass(0.31);
        assertEquals(List.of(), scene.beams());
    }

    @Test
    void aMapKeepsTheOpenTilesThatWereRevealedUntilTheTerrainIsReset() {
        Minimap map = stage.view().minimap();
        scene.terrain().reset(8, 8, TileStyle.FLOOR);
        scene.terrain().set(7, 1, TileStyle.WALL);
        map.reveal(6, -3, 9, 5);
        stage.pass(1);

        assertTrue(map.shows(6, 1) && map.shows(7, 0));
        assertFalse(map.shows(7, 1) || map.shows(5, 1) || map.shows(6, 2) || map.shows(0, 1) || map.shows(8, 0));
        scene.terrain().reset(8, 8, TileStyle.FLOOR);
        assertFalse(map.shows(6, 1));
    }
}
