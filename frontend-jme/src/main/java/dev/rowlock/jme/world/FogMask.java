package dev.rowlock.jme.world;

import com.jme3.math.Vector4f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.rowlock.sim.scene.Fog;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How well each point around one view's eye is seen, as a picture from above that is redrawn when that changes. */
final class FogMask {
    private static final int SIDE = 256;
    private static final int MOST_TEXELS_PER_TILE = 8;

    private final byte[] texels = new byte[SIDE * SIDE];
    private final ByteBuffer upload = BufferUtils.createByteBuffer(texels.length * 5 / 4);
    private final Texture2D texture =
            new Texture2D(new Image(Image.Format.Alpha8, SIDE, SIDE, upload, ColorSpace.Linear));
    private final Vector4f area = new Vector4f();
    private @Nullable Fog drawn;
    private int revision;

    FogMask() {
        // The engine allocates whenever it uploads a picture of one level, so this has a second that is never read.
        texture.getImage().setMipMapSizes(new int[] {texels.length, texels.length / 4});
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
    }

    Texture2D texture() {
        return texture;
    }

    /** The picture's top left corner in the world, and the share of its side that a tile spans. */
    Vector4f area() {
        return area;
    }

    void follow(Fog fog) {
        if (fog == drawn && fog.revision() == revision) {
            return;
        }
        drawn = fog;
        revision = fog.revision();
        // The border stays dark, since whatever lies beyond the picture reads its edge.
        int reach = (int) fog.range() + 3;
        int density = Math.min(SIDE / (2 * reach + 1), MOST_TEXELS_PER_TILE);
        int left = (int) Math.floor(fog.eyeX()) - reach;
        int top = (int) Math.floor(fog.eyeY()) - reach;
        area.set(left, top, (float) density / SIDE, 0);
        Arrays.fill(texels, (byte) 0);
        for (int row = 1; row < 2 * reach; row++) {
            for (int column = 1; column < 2 * reach; column++) {
                if (!fog.covers(left + column, top + row)) {
                    drawTile(fog, left + column, top + row, density * (row * SIDE + column), density);
                }
            }
        }
        upload.clear().put(0, texels);
        texture.getImage().setUpdateNeeded();
    }

    private void drawTile(Fog fog, int x, int y, int firstTexel, int density) {
        float step = 1f / density;
        for (int down = 0; down < density; down++) {
            for (int across = 0; across < density; across++) {
                float clarity = fog.clarity(x + (across + 0.5f) * step, y + (down + 0.5f) * step);
                texels[firstTexel + down * SIDE + across] = (byte) (255 * clarity);
            }
        }
    }
}
