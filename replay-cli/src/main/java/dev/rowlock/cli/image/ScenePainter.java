package dev.rowlock.cli.image;

import dev.rowlock.sim.hud.HudPainter;
import dev.rowlock.sim.scene.Camera;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Spot;
import dev.rowlock.sim.scene.Subject;
import dev.rowlock.sim.scene.View;
import java.awt.image.BufferedImage;
import java.util.Optional;

/** Paints the current frame of a scene as its first view sees it. The same scene always gives the same picture. */
public final class ScenePainter {
    static {
        // Otherwise Java2D would try to reach whatever DISPLAY names.
        System.setProperty("java.awt.headless", "true");
    }

    private ScenePainter() {}

    /** A picture of the world and the HUD. */
    public static BufferedImage paint(Scene scene, int width, int height) {
        View view = scene.views().get(0);
        Camera camera = view.camera();
        var canvas = new Canvas(width, height);
        new WorldPainter(canvas, new Projection(camera, camera.x(), camera.y(), width, height), scene, view).paint();
        paintHud(canvas, view);
        return canvas.finish();
    }

    /**
     * A picture of the world without the HUD, centred on one row of state, which is ringed and named. It
     * is empty if the scene does not show that row.
     */
    public static Optional<BufferedImage> paintMarking(Scene scene, Subject subject, int width, int height) {
        return scene.spotOf(subject).map(spot -> paintMarking(scene, subject, spot, new Canvas(width, height)));
    }

    private static void paintHud(Canvas canvas, View view) {
        float scale = canvas.textScale
                * HudPainter.zoomToFit(view, canvas.width / canvas.textScale, canvas.height / canvas.textScale);
        float height = canvas.height / scale;
        canvas.graphics.scale(scale, scale);
        new HudPainter(new Overlay(canvas), new DefaultKeys()).draw(view, 0, 0, canvas.width / scale, height, height);
    }

    private static BufferedImage paintMarking(Scene scene, Subject subject, Spot spot, Canvas canvas) {
        View view = scene.views().get(0);
        var world = new WorldPainter(
                canvas, new Projection(view.camera(), spot.x(), spot.y(), canvas.width, canvas.height), scene, view);
        world.paint();
        world.mark(spot, subject.table() + "[" + subject.row() + "]");
        return canvas.finish();
    }
}
