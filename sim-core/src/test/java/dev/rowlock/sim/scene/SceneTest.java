package dev.rowlock.sim.scene;

import static dev.rowlock.sim.scene.Stage.fixed;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Rumble;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.look.TileStyle;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneTest {
    private final Stage stage = new Stage();
    private final Scene scene = stage.scene;

    @Test
    void sparksFlyForTheirLifeAndNoMoreThanFit() {
        scene.effects().burst(new Burst(5000, 4, 1, 0.1f), 0, 0, Colors.WHITE);
        stage.pass(0.4);
        assertEquals(Effects.MAX_SPARKS, scene.sparks().size());
        assertTrue(scene.sparks().stream().allMatch(spark -> Math.hypot(spark.x(), spark.y()) > 0.1));

        stage.pass(0.61);
        assertEquals(0, scene.sparks().size());
    }

    @Test
    void numbersThatAppearTogetherAddUp() {
        scene.effects().number(60, TextSize.SMALL, 0, 0, Colors.WHITE);
        scene.effects().number(40, TextSize.SMALL, fixed(0.5), 0, Colors.WHITE);
        scene.effects().number(7, TextSize.SMALL, fixed(5), 0, Colors.WHITE);
        stage.pass(0.3);
        scene.effects().number(1, TextSize.SMALL, 0, 0, Colors.WHITE);
        stage.pass(0);

        assertEquals(
                List.of("100", "7", "1"),
                scene.labels().stream().map(label -> label.text().toString()).toList());
    }

    @Test
    void aCutEndsEveryEffect() {
        scene.effects().burst(new Burst(5, 4, 1, 0.1f), 0, 0, Colors.WHITE);
        scene.effects().ripple(1, 0, 0, Colors.WHITE);
        stage.view().redden(1);
        stage.view().camera().shake(1);
        stage.pass(0.1);
        assertNotEquals(0, stage.view().camera().shakeX());

        stage.director.cut();
        stage.pass(0);
        assertEquals(0, scene.sparks().size() + scene.markers().size());
        assertEquals(0, stage.view().vignette());
        assertEquals(0, stage.view().camera().shakeX(), 0f);
    }

    @Test
    void motorsFollowTheStrongestPulseOfThePatternsPlaying() {
        Motors motors = stage.view().motors();
        motors.play(new Rumble(List.of(new Rumble.Pulse(1, 0, 0.1f), new Rumble.Pulse(0.2f, 0.3f, 0.2f))));
        motors.play(new Rumble(List.of(new Rumble.Pulse(0.5f, 0.1f, 0.2f))));
        assertEquals(List.of(1f, 0.1f), List.of(motors.heavy(), motors.light()));

        stage.pass(0.15);
        assertEquals(List.of(0.5f, 0.3f), List.of(motors.heavy(), motors.light()));

        stage.pass(0.2);
        assertEquals(List.of(0f, 0f), List.of(motors.heavy(), motors.light()));
    }

    @Test
    void aSoundStartsOnceAsItsNearestSourceAndNotFromFarAway() {
        SoundCue beep = scene.declare(Sound.beep(440));
        stage.frame(1, 1, () -> {
            beep.playAt(fixed(15), 0);
            beep.playAt(fixed(-3), 0);
        });
        assertEquals(1, beep.volume());
        assertTrue(beep.pan() < 0);

        stage.frame(2, 1, () -> beep.playAt(fixed(100), 0));
        assertEquals(0, beep.volume());
    }

    @Test
    void theTerrainsRevisionMovesOnlyWhenATileChanges() {
        Terrain terrain = scene.terrain();
        terrain.reset(4, 2, TileStyle.FLOOR);
        int revision = terrain.revision();
        terrain.set(3, 1, TileStyle.FLOOR);
        assertEquals(revision, terrain.revision());

        terrain.set(3, 1, TileStyle.WALL);
        assertNotEquals(revision, terrain.revision());
    }

    @Test
    void aCameraThatIsNeverAimedShowsTheWholeTerrain() {
        scene.terrain().reset(30, 16, TileStyle.FLOOR);
        stage.pass(0);

        Camera camera = stage.view().camera();
        assertEquals(List.of(15f, 8f), List.of(camera.x(), camera.y()));
        assertTrue(camera.width() >= 30 && camera.height() >= 16);
    }
}
