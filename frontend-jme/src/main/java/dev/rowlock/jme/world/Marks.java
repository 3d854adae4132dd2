package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.math.Matrix4f;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.VertexBatch;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Marker;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Terrain;
import java.util.List;

/** Draws what lies flat on the ground: shadows, rings, lanes and sectors. */
final class Marks {
    private final Discs discs;

    private final VertexBatch areas;
    private final Decals decals;

    Marks(Gpu gpu, Matrix4f projection) {
        discs = new Discs(gpu, projection);
        Material material = gpu.material("Area");
        material.setMatrix4("Projection", projection);
        areas = VertexBatch.ofQuads(gpu, material);
        decals = new Decals(areas);
    }

    void draw(Scene scene, List<Crowd> crowds, Lens lens, Fog fog) {
        Terrain terrain = scene.terrain();
        for (int i = 0; i < crowds.size(); i++) {
            crowds.get(i).castShadows(discs, terrain, lens, fog);
        }
        for (int i = 0; i < scene.markers().size(); i++) {
            Marker marker = scene.markers().get(i);
            int color = Argb.alpha(marker.color(), marker.opacityIn(fog));
            switch (marker.shape()) {
                case RING -> discs.ring(terrain, marker, color);
                case LANE -> addArea(terrain, marker, 0, marker.thickness() / 2, marker.thickness() / 2, color);
                case SECTOR -> addSector(terrain, marker, color);
            }
        }
        discs.flush();
        areas.flush();
    }

    private void addSector(Terrain terrain, Marker sector, int argb) {
        double half = Math.min(sector.spread() / 2, Math.PI);
        float back = sector.radius() * (float) Math.min(Math.cos(half), 0);
        addArea(
                terrain,
                sector,
                back,
                sector.radius() * (float) Math.sin(Math.min(half, Math.PI / 2)),
                (float) -half,
                argb);
    }

    // Area.frag says what `form` means.
    private void addArea(Terrain terrain, Marker marker, float back, float aside, float form, int argb) {
        float cos = (float) Math.cos(marker.radians());
        float sin = (float) Math.sin(marker.radians());
        if (!terrain.isFlat()) {
            decals.at(marker.x(), marker.y(), marker.elevation(), cos, sin)
                    .lay(terrain, marker.radius() + Math.max(form, 0), marker.progress(), marker.radius(), form, argb);
            return;
        }
        float z = marker.elevation() + Discs.ABOVE_FLOOR;
        for (int corner = 0; corner < 4; corner++) {
            float s = corner == 1 || corner == 2 ? marker.radius() : back;
            float t = corner < 2 ? -aside : aside;
            float x = marker.x() + s * cos - t * sin;
            float y = marker.y() + s * sin + t * cos;
            areas.add(x, y, z, marker.progress(), s, t, marker.radius(), form, argb);
        }
    }
}
