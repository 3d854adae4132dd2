package dev.rowlock.dungeon.look.gadgets;

import dev.rowlock.dungeon.drone.DroneSpec;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.drone.Squadron;
import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** Draws the drones that are out, with the ground that each works on. */
final class DroneFigures {
    private static final int STRANDS = 8;
    private static final float FLASH_SECONDS = 0.12f;

    private final Drones drones;
    private final Squadron squadron;
    private final Scene scene;
    private final List<DroneFace> faces;
    private final List<Batch<Model>> batchByKind;
    private final Afterglow struck;

    DroneFigures(Drones drones, Scene scene, List<DroneFace> faces) {
        this.drones = drones;
        this.scene = scene;
        this.faces = faces;
        squadron = drones.squadron;
        struck = new Afterglow(scene, FLASH_SECONDS);
        batchByKind = faces.stream()
                .map(face -> scene.declare(face.model(), Pilots.SEATS).showing("drones"))
                .toList();
    }

    void flash(int pilot) {
        struck.start(pilot);
    }

    void draw() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (squadron.isOut(pilot)) {
                draw(
                        pilot,
                        squadron.spec(pilot),
                        faces.get(squadron.kind[pilot]).color());
            }
        }
    }

    private void draw(int pilot, DroneSpec drone, int color) {
        var figure = batchByKind
                .get(squadron.kind[pilot])
                .add(pilot, squadron.x[pilot], squadron.y[pilot])
                .scale(Units.tiles(drones.radius))
                .tint(Colors.ofPilot(pilot))
                .flash(0.5f * struck.left(pilot))
                .row(pilot);
        float x = figure.x();
        float y = figure.y();
        float lifeLeft = Math.min(
                (float) squadron.ticksLeft[pilot] / Ticks.of(drone.seconds()),
                (float) squadron.hitsLeft[pilot] / drone.hits());
        float call = (float) (scene.seconds() % 1);
        scene.light(x, y, 4, color, 0.4f);
        scene.ring(x, y, 0.9f, 0.02f + 0.2f * lifeLeft, color, 0.6f);
        scene.ring(x, y, 0.9f + 1.6f * call, 0.05f, color, 0.5f * (1 - call));
        if (drone.web().isPresent()) {
            drawWeb(x, y, Units.tiles(drone.web().get().radius()), color);
        }
        if (drone.mend().isPresent()) {
            drawField(x, y, Units.tiles(drone.mend().get().radius()), color);
        }
        if (drone.blast().isPresent()) {
            float radius = Units.tiles(drone.blast().get().radius());
            scene.ring(x, y, radius, 0.05f, color, 0.2f + 0.5f * (1 - lifeLeft));
        }
    }

    private void drawWeb(float x, float y, float radius, int color) {
        drawField(x, y, radius, color);
        scene.ring(x, y, 0.7f * radius, 0.04f, color, 0.3f);
        scene.ring(x, y, 0.42f * radius, 0.04f, color, 0.3f);
        for (int strand = 0; strand < STRANDS / 2; strand++) {
            double radians = 2 * Math.PI * (strand + 0.5) / STRANDS;
            float dx = radius * (float) Math.cos(radians);
            float dy = radius * (float) Math.sin(radians);
            scene.lane(x - dx, y - dy, x + dx, y + dy, 0.04f, color, 0.3f);
        }
    }

    private void drawField(float x, float y, float radius, int color) {
        scene.ring(x, y, radius, radius, color, 0.07f);
        scene.ring(x, y, radius, 0.06f, color, 0.5f);
    }
}
