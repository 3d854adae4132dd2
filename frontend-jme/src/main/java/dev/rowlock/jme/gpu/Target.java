package dev.rowlock.jme.gpu;

import com.jme3.texture.FrameBuffer;
import com.jme3.texture.FrameBuffer.FrameBufferTarget;
import com.jme3.texture.Image.Format;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;

/**
 * A picture that can be drawn into and then sampled.
 *
 * @param buffer to draw into
 * @param texture to sample, with bilinear filtering
 */
public record Target(FrameBuffer buffer, Texture2D texture) {
    /** A target with colour alone, at least a pixel in size. */
    public static Target of(int width, int height) {
        var texture = new Texture2D(Math.max(1, width), Math.max(1, height), Format.RGBA8);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        var buffer = new FrameBuffer(Math.max(1, width), Math.max(1, height), 1);
        buffer.addColorTarget(FrameBufferTarget.newTarget(texture));
        return new Target(buffer, texture);
    }

    /** Directs drawing to the whole of this target. */
    public void use(Gpu gpu) {
        gpu.drawTo(buffer, buffer.getWidth(), buffer.getHeight());
    }

    /** Frees its video memory. */
    public void dispose() {
        buffer.dispose();
        texture.getImage().dispose();
    }
}
