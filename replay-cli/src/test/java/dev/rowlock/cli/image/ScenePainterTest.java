package dev.rowlock.cli.image;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.steering.Controller;
import java.awt.image.BufferedImage;
import java.util.Optional;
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

    private static boolean isGreen(int rgb) {
        return Colors.green(rgb) > 0.5 && Colors.red(rgb) < 0.2;
    }

    private static Scene sceneWithAGreenDiscOnTheLeft() {
        Director director = Director.of(scene -> {
                    scene.terrain().reset(20, 10, TileStyle.FLOOR);
                    return Optional.of(
                            new OneDisc(scene.declare(Model.disc(1), 1).showing("discs")));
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
