package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector4f;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.Target;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Spot;

/**
 * All the light in a view, summed from above into a small picture at half its strength. Surfaces
 * sample it once, so their cost does not grow with the number of lights.
 */
final class LightMap {
    private static final int DARKEST = 0xFF2A2C38;
    private static final int SKY = 0x70706E;
    private static final int MOST_BULLET_LIGHTS = 500;

    private final Gpu gpu;
    private final Target target = Target.of(192, 128);
    private final Matrix4f projection = new Matrix4f();
    private final Vector4f area = new Vector4f();
    private final Discs discs;

    LightMap(Gpu gpu) {
        this.gpu = gpu;
        discs = new Discs(gpu, projection);
    }

    void shineOn(Material material) {
        material.setTexture("Light", target.texture());
        material.setVector4("LightArea", area);
    }

    void draw(Scene scene, Lens lens, boolean bulletsShine) {
        area.set(lens.centreX(), lens.centreY(), 0.5f / lens.sightX(), 0.5f / lens.sightY());
        projection.m00 = 1 / lens.sightX();
        projection.m11 = 1 / lens.sightY();
        projection.m03 = -lens.centreX() / lens.sightX();
        projection.m13 = -lens.centreY() / lens.sightY();

        target.use(gpu);
        gpu.clear(DARKEST);
        discs.light(lens.centreX(), lens.centreY(), 1.5f * lens.sightX(), 1.6f * lens.sightY(), SKY, 0.9f);
        for (int i = 0; i < scene.lights().size(); i++) {
            Spot light = scene.lights().get(i);
            discs.light(light.x(), light.y(), light.radius(), light.radius(), light.color(), 0.75f * light.strength());
        }
        for (int i = 0; bulletsShine && i < scene.glows().size(); i++) {
            shine(scene.glows().get(i));
        }
        discs.flush();
    }

    private void shine(Batch<Glow> bullets) {
        // Dimming as they multiply keeps a swarm from washing the floor out.
        float brightness = 0.3f * (1 - (float) bullets.size() / MOST_BULLET_LIGHTS);
        for (int i = 0; brightness > 0 && i < bullets.size(); i++) {
            float radius = 0.7f + 4 * bullets.scale(i);
            discs.light(bullets.x(i), bullets.y(i), radius, radius, bullets.tint(i), brightness);
        }
    }
}
