package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector2f;
import com.jme3.texture.FrameBuffer;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.sim.hud.Argb;
import dev.rowlock.sim.scene.Fog;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws each view of a scene into the window. It allocates only when the scene, size or quality is new. */
public final class WorldRenderer {
    private static final int VOID = 0xFF05060C;
    private static final int HURT = 0xE01030;

    private final Gpu gpu;
    private final Matrix4f projection = new Matrix4f();
    private final Vector2f seconds = new Vector2f();
    private final Material bodyMaterial;
    private final Material ghostMaterial;
    private final LightMap light;
    private final Ground ground;
    private final Marks marks;
    private final Discs overlay;
    private final Glows glows;
    private final List<FogMask> masks = new ArrayList<>();
    private @Nullable Scene modelled;
    private List<Crowd> crowds = List.of();
    private @Nullable Bloom bloom;

    /** Paints the textures, which takes a moment. */
    public WorldRenderer(Gpu gpu) {
        this.gpu = gpu;
        light = new LightMap(gpu);
        ground = new Ground(gpu, lit("Terrain"));
        bodyMaterial = lit("Body");
        ghostMaterial = lit("Body");
        ghostMaterial.setBoolean("Ghost", true);
        ghostMaterial.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        ghostMaterial.getAdditionalRenderState().setDepthTest(false);
        marks = new Marks(gpu, projection);
        glows = new Glows(gpu, projection);
        var nearest = new Matrix4f();
        nearest.m23 = -1;
        overlay = new Discs(gpu, nearest);
    }

    /** Fills a window of so many pixels, through a lens for each view, and leaves all of it as the target. */
    public void draw(Scene scene, List<Lens> lenses, int width, int height, Quality quality) {
        if (scene != modelled) {
            modelled = scene;
            crowds = scene.models().stream()
                    .map(batch -> new Crowd(batch, bodyMaterial, ghostMaterial))
                    .toList();
        }
        ground.setFineLight(quality.hasBloom());
        seconds.x = (float) scene.seconds();
        Bloom effect = quality.hasBloom() ? bloom(width, height, quality.samples()) : null;
        FrameBuffer target = effect == null ? null : effect.world();
        for (int i = 0; i < scene.views().size(); i++) {
            Lens lens = lenses.get(i);
            View view = scene.views().get(i);
            ground.setFog(view.fog().isOn() ? maskOf(i, view.fog()) : null);
            light.draw(scene, lens, view.fog(), quality.hasBloom());
            gpu.drawTo(target, width, height);
            int left = Math.round(lens.left() * width);
            int bottom = Math.round((1 - lens.top() - lens.height()) * height);
            int right = Math.round((lens.left() + lens.width()) * width);
            gpu.restrictTo(left, bottom, right - left, Math.round((1 - lens.top()) * height) - bottom);
            drawView(scene, view, lens, height);
        }
        if (effect != null) {
            effect.show();
        }
        gpu.drawTo(null, width, height);
    }

    private void drawView(Scene scene, View view, Lens lens, int windowHeight) {
        lens.project(projection);
        gpu.clear(VOID);
        ground.draw(scene.terrain(), lens, view.camera());
        marks.draw(scene, crowds, lens, view.fog());
        for (int i = 0; i < crowds.size(); i++) {
            crowds.get(i).draw(gpu, lens, view.fog());
        }
        ground.drawOverhead();
        for (int i = 0; i < crowds.size() && !scene.terrain().isFlat(); i++) {
            crowds.get(i).drawGhosts(gpu, lens, view.fog(), scene.terrain());
        }
        if (view.vignette() > 0) {
            overlay.vignette(Argb.alpha(HURT, 0.7f * view.vignette()));
            overlay.flush();
        }
        glows.draw(scene, lens, view.fog(), windowHeight);
    }

    private FogMask maskOf(int viewIndex, Fog fog) {
        while (masks.size() <= viewIndex) {
            masks.add(new FogMask());
        }
        masks.get(viewIndex).follow(fog);
        return masks.get(viewIndex);
    }

    private Bloom bloom(int width, int height, int samples) {
        if (bloom == null || !bloom.fits(width, height, samples)) {
            if (bloom != null) {
                bloom.dispose();
            }
            bloom = new Bloom(gpu, width, height, samples);
        }
        return bloom;
    }

    private Material lit(String name) {
        Material material = gpu.material(name);
        material.setMatrix4("Projection", projection);
        material.setVector2("Seconds", seconds);
        light.shineOn(material);
        return material;
    }
}
