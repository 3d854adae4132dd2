package dev.rowlock.jme.gpu;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.FrameBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Draws meshes at once and in the order of the calls. A scene arrives afresh every frame, so a scene graph
 * would have nothing to keep, and one batch can be refilled for each view of a split screen.
 */
public final class Gpu {
    private final AssetManager assets;
    private final RenderManager manager;
    private final Renderer renderer;
    private final ColorRGBA background = new ColorRGBA();

    /** Call this, and all else, on the thread that owns the OpenGL context. */
    public Gpu(AssetManager assets, RenderManager manager) {
        this.assets = assets;
        this.manager = manager;
        renderer = manager.getRenderer();
    }

    /** A new material from one of this module's definitions, such as {@code Canvas}. */
    public Material material(String name) {
        return new Material(assets, "dev/rowlock/jme/" + name + ".j3md");
    }

    /** Pairs a mesh with its material, for {@link #draw}. */
    public static Geometry geometry(Mesh mesh, Material material) {
        var geometry = new Geometry(material.getMaterialDef().getName(), mesh);
        geometry.setMaterial(material);
        return geometry;
    }

    /** Directs drawing to the whole of a target, or of the window if it is null. */
    public void drawTo(@Nullable FrameBuffer target, int width, int height) {
        renderer.setFrameBuffer(target);
        restrictTo(0, 0, width, height);
    }

    /** Maps clip space to a rectangle of the current target, in pixels from its bottom left corner. */
    public void restrictTo(int x, int y, int width, int height) {
        renderer.setViewPort(x, y, width, height);
        renderer.setClipRect(x, y, width, height);
    }

    /** Fills the current rectangle with a colour, and empties its depth. */
    public void clear(int argb) {
        renderer.setBackgroundColor(background.fromIntARGB(argb));
        renderer.clearBuffers(true, true, false);
    }

    /** Draws into the current rectangle. */
    public void draw(Geometry geometry) {
        manager.renderGeometry(geometry, geometry.getWorldLightList());
    }

    /** Averages the samples of one target into another of the same size. */
    public void resolve(FrameBuffer samples, FrameBuffer picture) {
        renderer.copyFrameBuffer(samples, picture, true, false);
    }

    void upload(VertexBuffer buffer) {
        renderer.updateBufferData(buffer);
    }
}
