package dev.rowlock.sim.scene;

import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.steering.Controller;
import java.util.Optional;

/** A scene with one batch, in which each frame draws whatever a test says. */
final class Stage implements Presenter {
    static final int CAPACITY = 64;
    static final float EPSILON = 1e-3f;

    private static final Events NO_EVENTS = new Events(0);

    private Runnable drawing = () -> {};

    final Director director = Director.of(unused -> Optional.of(this)).orElseThrow();
    final Scene scene = director.scene();
    final Batch<Model> discs = scene.declare(Model.disc(0.5), CAPACITY).showing("discs");

    static int fixed(double tiles) {
        return (int) Math.round(tiles * Fixed.ONE);
    }

    void frame(int tick, double interpolation, Runnable newDrawing) {
        drawing = newDrawing;
        director.frame(tick, interpolation, 0, NO_EVENTS);
    }

    /** Draws a frame with one disc, and returns where it is shown. */
    float shownX(int tick, double interpolation, double x) {
        frame(tick, interpolation, () -> discs.add(1, fixed(x), 0));
        return discs.x(0);
    }

    /** Corrects where the one disc stands at a tick that was predicted six ticks ahead. */
    void revise(int tick, double x) {
        drawing = () -> discs.add(1, fixed(x), 0);
        director.revise(tick, 6);
    }

    /** Draws an empty frame some time later. */
    void pass(double seconds) {
        drawing = () -> {};
        director.frame(0, 1, seconds, NO_EVENTS);
    }

    View view() {
        return scene.views().get(0);
    }

    @Override
    public void draw() {
        drawing.run();
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {}
}
