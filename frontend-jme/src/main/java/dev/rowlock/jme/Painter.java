package dev.rowlock.jme;

import dev.rowlock.jme.canvas.Canvas;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.hud.Hud;
import dev.rowlock.jme.screen.Shell;
import dev.rowlock.jme.world.WorldRenderer;
import dev.rowlock.sim.hud.Theme;
import dev.rowlock.sim.scene.Scene;

/** Draws a frame: the world, then all that is flat. */
final class Painter {
    private final Gpu gpu;
    private final WorldRenderer world;
    private final Canvas canvas;
    private final Hud hud;

    Painter(Gpu gpu) {
        this.gpu = gpu;
        world = new WorldRenderer(gpu);
        canvas = new Canvas(gpu);
        hud = new Hud(canvas);
    }

    void paint(Shell shell, int width, int height, float elapsedSeconds) {
        Scene scene = shell.scene();
        if (scene == null) {
            gpu.drawTo(null, width, height);
            gpu.clear(Theme.NIGHT);
        } else {
            world.draw(scene, shell.lenses(), width, height, shell.quality());
        }
        canvas.resize(width, height);
        shell.paint(canvas, hud, elapsedSeconds);
        canvas.flush();
    }
}
