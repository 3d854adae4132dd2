package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector4f;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.Target;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Spot;
import dev.rowlock.sim.scene.Terrain;

/**
 * All the light in a view, summed from above into a small picture at half its strength. Surfaces
 * sample it once, so their cost does not grow with the number of lights.
 */
final class LightMap {
    private static final int DARKEST = 0xFF2A2C38;
    private static final int SKY = 0x70706E;
    private static final int MOST_BULLET_LIGHTS = 500;
    private static final float LAVA_TILES = 2.6f;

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

    void draw(Scene scene, Lens lens, Fog fog, boolean bulletsShine) {
        area.set(lens.centreX(), lens.centreY(), 0.5f / lens.sightX(), 0.5f / lens.sightY());
        projection.m00 = 1 / lens.sightX();
        projection.m11 = 1 / lens.sightY();
        projection.m03 = -lens.centreX() / lens.sightX();
        projection.m13 = -lens.centreY() / lens.sightY();

        target.use(gpu);
        gpu.clear(DARKEST);
        discs.light(lens.centreX(), lens.centreY(), 1.5f * lens.sightX(), 1.6f * lens.sightY(), SKY, 0.9f);
        shineLava(scene.terrain(), lens, fog);
        for (int i = 0; i < scene.lights().size(); i++) {
            Spot light = scene.lights().get(i);
            float brightness = 0.75f * light.strength() * fog.clarity(light.x(), light.y());
            discs.light(light.x(), light.y(), light.radius(), light.radius(), light.color(), brightness);
        }
        for (int i = 0; bulletsShine && i < scene.glows().size(); i++) {
            shine(scene.glows().get(i), fog);
        }
        discs.flush();
    }

    /** Every other tile is lamp enough. */
    private void shineLava(Terrain terrain, Lens lens, Fog fog) {
        int left = Math.max((int) (lens.centreX() - lens.sightX()), 0) & ~1;
        int right = Math.min((int) (lens.centreX() + lens.sightX()), terrain.width());
        int bottom = Math.min((int) (lens.centreY() + lens.sightY()), terrain.height());
        for (int y = Math.max((int) (lens.centreY() - lens.sightY()), 0); y < bottom; y++) {
            for (int x = left + y % 2; x < right; x += 2) {
                TileStyle style = terrain.get(x, y);
                if (style.texture() == TileStyle.Texture.MOLTEN) {
                    float brightness = 0.3f * fog.clarity(x + 0.5f, y + 0.5f);
                    discs.light(x + 0.5f, y + 0.5f, LAVA_TILES, LAVA_TILES, style.accent(), brightness);
                }
            }
        }
    }

    private void shine(Batch<Glow> bullets, Fog fog) {
        // Dimming as they multiply keeps a swarm from washing the floor out.
        float brightness = 0.3f * (1 - (float) bullets.size() / MOST_BULLET_LIGHTS);
        for (int i = 0; brightness > 0 && i < bullets.size(); i++) {
            float radius = 0.7f + 4 * bullets.scale(i);
            discs.light(
                    bullets.x(i),
                    bullets.y(i),
                    radius,
                    radius,
                    bullets.tint(i),
                    brightness * bullets.clarityIn(fog, i));
        }
    }
}
