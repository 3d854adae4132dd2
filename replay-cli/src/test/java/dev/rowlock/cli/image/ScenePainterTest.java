package dev.rowlock.cli.image;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.FogStyle;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.steering.Controller;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ScenePainterTest {
    private static final int WIDTH = 220;
    private static final int HEIGHT = 160;

    @Test
    void aThingIsPaintedWhereItStands() {
        BufferedImage image = ScenePainter.paint(sceneWithAGreenDiscOnTheLeft(), WIDTH, HEIGHT);

        assertTrue(isGreen(image.getRGB(50, HEIGHT / 2 - 3)));
        assertFalse(isGreen(image.getRGB(WIDTH / 2, HEIGHT / 2 - 3)));
    }

    @Test
    void aMarkedRowIsCentredAndOneThatIsNotShownGivesNoPicture() {
        Scene scene = sceneWithAGreenDiscOnTheLeft();
        BufferedImage image = ScenePainter.paintMarking(scene, new Subject("discs", 3), WIDTH, HEIGHT)
                .orElseThrow();

        assertTrue(isGreen(image.getRGB(WIDTH / 2, HEIGHT / 2 - 3)));
        assertEquals(Optional.empty(), ScenePainter.paintMarking(scene, new Subject("discs", 4), WIDTH, HEIGHT));
    }

    @Test
    void nothingBehindAWallChangesAPixelUnlessItDrawsOverFog() {
        int[] empty = behindAWall(scene -> {});

        assertArrayEquals(empty, behindAWall(scene -> {
            scene.models().get(0).add(1, Fixed.of(23) / 2, Fixed.of(5)).scale(1.5f);
            scene.light(11.5f, 5, 8, 0xFF0000, 1);
            scene.label(11.5f, 5, 1, TextSize.LARGE, 0xFF0000).text().append("Here");
            scene.ring(11.5f, 5, 4, 1, 0xFF0000, 1);
            scene.beam(new BeamStyle(0.3f, 0, 1), 12, 2, 15, 8, 0xFF0000, 1);
            scene.effects().burst(new Burst(9, 1, 1, 0.4f), Fixed.of(12), Fixed.of(5), 0xFF0000);
            scene.terrain().set(14, 5, TileStyle.WALL);
        }));
        assertFalse(Arrays.equals(
                empty, behindAWall(scene -> scene.ring(14, 5, 2, 1, 0xFF0000, 1).overFog())));
    }

    @Test
    void aTerraceHidesWhatStandsBehindIt() {
        Scene scene = sceneWithAGreenDiscOnTheLeft();
        for (int x = 0; x < 10; x++) {
            for (int y = 6; y < 10; y++) {
                scene.terrain().setElevation(x, y, 3.2f);
            }
        }

        assertFalse(isGreen(ScenePainter.paint(scene, WIDTH, HEIGHT).getRGB(50, HEIGHT / 2 - 3)));
    }

    private static int[] behindAWall(Consumer<Scene> additions) {
        Scene scene = sceneWithAGreenDiscOnTheLeft();
        for (int y = 0; y < 10; y++) {
            scene.terrain().set(10, y, TileStyle.WALL);
        }
        additions.accept(scene);
        scene.views().get(0).fog().lookFrom(7, 5, 12, new FogStyle(0.8f, 0.25f, 2));
        return ScenePainter.paint(scene, WIDTH, HEIGHT).getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
    }

    private static boolean isGreen(int rgb) {
        return Colors.green(rgb) > 0.5 && Colors.red(rgb) < 0.2;
    }

    private static Scene sceneWithAGreenDiscOnTheLeft() {
        Director director = Director.of(scene -> {
                    scene.terrain().reset(20, 10, TileStyle.FLOOR);
                    return Optional.of(
                            new OneDisc(scene.declare(Model.disc(1), 2).showing("discs")));
                })
                .orElseThrow();
        director.frame(0, 1, 0, new Events(0));
        return director.scene();
    }

    private record OneDisc(Batch<Model> discs) implements Presenter {
        @Override
        public void draw() {
            discs.add(0, Fixed.of(4), Fixed.of(5)).tint(0x00FF00).row(3);
        }

        @Override
        public void steer(int pilot, Controller controller, Intent intent) {}
    }
}
