package dev.rowlock.jme.world;

import com.jme3.material.Material;
import com.jme3.math.Vector4f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image.Format;
import dev.rowlock.jme.gpu.Gpu;
import dev.rowlock.jme.gpu.Target;
import java.util.ArrayList;
import java.util.List;

/** Takes the world off screen, and then shows it with its brightest parts spread into a glow. */
final class Bloom {
    private static final int LEVELS = 3;
    private static final float THRESHOLD = 0.7f;
    private static final float NO_THRESHOLD = -1;

    private final Gpu gpu;
    private final int samples;
    private final Mesh screen = new Quad(1, 1);
    private final FrameBuffer world;
    private final Target picture;
    private final List<Target> levels = new ArrayList<>();
    private final List<Pass> passes = new ArrayList<>();
    private final Geometry composite;

    Bloom(Gpu gpu, int width, int height, int samples) {
        this.gpu = gpu;
        this.samples = samples;
        picture = Target.of(width, height);
        if (samples > 1) {
            world = new FrameBuffer(width, height, samples);
            world.addColorTarget(FrameBufferTarget.newTarget(Format.RGBA8));
        } else {
            world = picture.buffer();
        }
        world.setDepthTarget(FrameBufferTarget.newTarget(Format.Depth24));

        for (int i = 0; i < LEVELS; i++) {
            levels.add(Target.of(width >> (i + 2), height >> (i + 2)));
            addPass(i == 0 ? picture : levels.get(i - 1), levels.get(i), i == 0 ? THRESHOLD : NO_THRESHOLD, true);
        }
        for (int i = LEVELS - 1; i > 0; i--) {
            addPass(levels.get(i), levels.get(i - 1), NO_THRESHOLD, false);
        }
        Material material = gpu.material("Composite");
        material.setTexture("Source", picture.texture());
        material.setTexture("Bloom", levels.get(0).texture());
        composite = Gpu.geometry(screen, material);
    }

    boolean fits(int width, int height, int wantedSamples) {
        return world.getWidth() == width && world.getHeight() == height && samples == wantedSamples;
    }

    /** Where to draw the world. */
    FrameBuffer world() {
        return world;
    }

    void show() {
        if (samples > 1) {
            gpu.drawTo(world, world.getWidth(), world.getHeight());
            gpu.resolve(world, picture.buffer());
        }
        for (int i = 0; i < passes.size(); i++) {
            passes.get(i).target().use(gpu);
            gpu.draw(passes.get(i).quad());
        }
        gpu.drawTo(null, world.getWidth(), world.getHeight());
        gpu.draw(composite);
    }

    void dispose() {
        if (samples > 1) {
            world.dispose();
        }
        picture.dispose();
        levels.forEach(Target::dispose);
    }

    private void addPass(Target from, Target to, float threshold, boolean replaces) {
        Material material = gpu.material("Blur");
        material.setTexture("Source", from.texture());
        float texelX = 1f / from.buffer().getWidth();
        float texelY = 1f / from.buffer().getHeight();
        material.setVector4("Filter", new Vector4f(texelX, texelY, threshold, replaces ? 1 : 0));
        passes.add(new Pass(to, Gpu.geometry(screen, material)));
    }

    private record Pass(Target target, Geometry quad) {}
}
