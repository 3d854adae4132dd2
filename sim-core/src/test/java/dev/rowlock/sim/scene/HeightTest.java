package dev.rowlock.sim.scene;

import static dev.rowlock.sim.scene.Stage.EPSILON;
import static dev.rowlock.sim.scene.Stage.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.TileStyle;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeightTest {
    private final Stage stage = new Stage();
    private final Scene scene = stage.scene;
    private final Terrain terrain = scene.terrain();
    private final Camera camera = stage.view().camera();

    HeightTest() {
        terrain.reset(10, 10, TileStyle.FLOOR);
    }

    @Test
    void anElevationGlidesAsAPositionDoes() {
        stage.frame(1, 1, () -> stage.discs.add(1, 0, 0).at(fixed(1)));
        stage.frame(2, 0.25, () -> stage.discs.add(1, 0, 0).at(fixed(1.4)));

        assertEquals(1.1, stage.discs.elevation(0), EPSILON);
    }

    @Test
    void whatIsGivenNoElevationStandsOnTheFloor() {
        terrain.setRamp(2, 3, 1, 0.4f, -0.8f);
        stage.frame(1, 1, () -> stage.discs.add(1, fixed(2.75), fixed(3.25)));

        assertEquals(1.3, stage.discs.elevation(0), EPSILON);
        assertEquals(1, scene.ring(2.5f, 3.5f, 1, 1, 0, 1).elevation(), EPSILON);
        assertEquals(1, scene.label(2.5f, 3.5f, 1, TextSize.SMALL, 0).elevation(), EPSILON);
    }

    @Test
    void anElevationLiftsOnlyTheNextEffect() {
        var spark = new Burst(1, 0, 1, 0.1f);
        scene.effects().at(fixed(2)).burst(spark, 0, 0, 0);
        scene.effects().burst(spark, 0, 0, 0);

        assertEquals(
                List.of(2f, 0f), scene.sparks().stream().map(Spark::elevation).toList());
    }

    @Test
    void aShadowFallsOnTheHighestOfThreePlatformsThatIsNotAboveItsOwner() {
        terrain.setElevation(4, 4, -0.5f);
        for (int storey = 0; storey < Terrain.STOREYS; storey++) {
            terrain.setPlatform(4, 4, storey, TileStyle.FLOOR, 6 - 2 * storey);
        }

        assertEquals(-0.5, terrain.surfaceUnder(4.5f, 4.5f, 1.5f));
        assertEquals(2, terrain.surfaceUnder(4.5f, 4.5f, 2));
        assertEquals(4, terrain.surfaceUnder(4.5f, 4.5f, 5.5f));
        assertEquals(0, terrain.surfaceUnder(5.5f, 4.5f, 5.5f));
    }

    @Test
    void aPlatformOverThePilotIsSeenThroughButTheOneUnderfootIsNot() {
        camera.lookAt(5, 5, 10, 10);
        camera.followElevation(2);

        assertEquals(1, camera.platformOpacity(5, 5, 2));
        assertTrue(camera.platformOpacity(5, 6, 4) < 0.2);
        assertTrue(camera.platformOpacity(15, 5, 4) > 0.8);
    }

    @Test
    void theCameraRisesSmoothlyExceptAfterACut() {
        camera.followElevation(0);
        stage.pass(0.1);
        camera.followElevation(2);
        assertTrue(camera.elevation() > 0.5 && camera.elevation() < 1.5, "" + camera.elevation());

        scene.cut();
        camera.followElevation(7);
        assertEquals(7, camera.elevation(), EPSILON);
    }

    @Test
    void settingWhatIsAlreadyThereRebuildsNothingAndAResetFlattensAll() {
        Runnable build = () -> {
            terrain.setRamp(1, 1, 1, 0.4f, 0);
            terrain.setPlatform(2, 2, 1, TileStyle.FLOOR, 2);
        };
        build.run();
        int revision = terrain.revision();
        build.run();
        assertEquals(revision, terrain.revision());

        terrain.reset(10, 10, TileStyle.FLOOR);
        assertEquals(0, terrain.elevation(1, 1, 0, 0));
        assertNull(terrain.platform(2, 2, 1));
    }
}
