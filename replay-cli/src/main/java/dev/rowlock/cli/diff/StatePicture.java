package dev.rowlock.cli.diff;

import dev.rowlock.cli.image.Png;
import dev.rowlock.cli.image.ScenePainter;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.state.Snapshot;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.Optional;

/** Draws a stored state with the game's presenter, for a page to embed. */
final class StatePicture {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 600;

    private StatePicture() {}

    /** A PNG in Base64, with the subject ringed if the scene shows it; empty if the game has no presenter. */
    static <W> Optional<String> of(Simulation<W> simulation, Snapshot state, Optional<Subject> subject) {
        simulation.restore(state);
        return Director.of(scene -> simulation.game().presenter(simulation.world(), scene))
                .map(director -> {
                    director.frame(simulation.tick(), 1, 0, simulation.events());
                    return Base64.getEncoder().encodeToString(Png.of(paint(director.scene(), subject)));
                });
    }

    private static BufferedImage paint(Scene scene, Optional<Subject> subject) {
        return subject.flatMap(row -> ScenePainter.paintMarking(scene, row, WIDTH, HEIGHT))
                .orElseGet(() -> ScenePainter.paint(scene, WIDTH, HEIGHT));
    }
}
