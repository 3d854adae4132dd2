package dev.rowlock.jme.world;

import com.jme3.texture.Image;
import com.jme3.texture.Texture.MinFilter;
import com.jme3.texture.TextureArray;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.rowlock.sim.look.TileStyle.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Paints the terrain's textures, in several variants so that no two neighbours need match. */
final class Masonry {
    private static final int VARIANTS = 6;
    private static final int PIXELS = 96;
    private static final int PLATES = 4;

    private Masonry() {}

    /** One layer for each variant of each texture. Terrain.frag says what the channels hold. */
    static TextureArray paint() {
        List<Image> layers = new ArrayList<>();
        for (Texture texture : Texture.values()) {
            for (int variant = 0; variant < VARIANTS; variant++) {
                ByteBuffer pixels = BufferUtils.createByteBuffer(4 * PIXELS * PIXELS);
                boolean isUsed = variant == 0 || !isSeamless(texture);
                for (int row = 0; isUsed && row < PIXELS; row++) {
                    for (int column = 0; column < PIXELS; column++) {
                        texel(texture, variant, (column + 0.5f) / PIXELS, (row + 0.5f) / PIXELS, pixels);
                    }
                }
                layers.add(new Image(Image.Format.RGBA8, PIXELS, PIXELS, pixels.clear(), ColorSpace.Linear));
            }
        }
        var array = new TextureArray(layers);
        array.setMinFilter(MinFilter.BilinearNearestMipMap);
        array.setWrap(com.jme3.texture.Texture.WrapMode.Repeat);
        return array;
    }

    @SuppressWarnings("EnumOrdinal") // The layers are painted in the same order.
    static int layer(Texture texture, int tileX, int tileY) {
        return texture.ordinal() * VARIANTS + (isSeamless(texture) ? 0 : (int) (hash(tileX, tileY, 1) * VARIANTS));
    }

    /** Whether a texture runs on from tile to tile, and repeats only after several. */
    static boolean isSeamless(Texture texture) {
        return texture == Texture.ROUGH || texture == Texture.MOLTEN;
    }

    /** A value from 0 up to 1 that looks random. */
    static float hash(int x, int y, int seed) {
        int bits = x * 0x27D4EB2F ^ y * 0x165667B1 ^ seed * 0x3C6EF372;
        bits = (bits ^ bits >>> 15) * 0x2C1B3C6D;
        bits = (bits ^ bits >>> 12) * 0x297A2D39;
        return (bits >>> 8) / (float) (1 << 24);
    }

    private static void texel(Texture texture, int variant, float u, float v, ByteBuffer pixels) {
        if (isSeamless(texture)) {
            crust(texture == Texture.MOLTEN, u, v, pixels);
            return;
        }
        boolean isBrick = texture == Texture.BRICKS;
        int rows = isBrick ? 3 : 1;
        int columns = isBrick ? 2 : 1;
        int row = (int) (v * rows);
        float along = u * columns + (row % 2) * 0.5f;
        float fromLeft = along % 1 / columns;
        float fromTop = v * rows % 1 / rows;
        float chipping = 0.02f * noise(9 * u, 9 * v, variant);
        float litEdge = Math.min(fromLeft, fromTop) - chipping;
        float darkEdge = Math.min(1f / columns - fromLeft, 1f / rows - fromTop) - chipping;

        float grain = 0.16f * noise(3 * u, 3 * v, variant + 10) + 0.09f * noise(11 * u, 11 * v, variant + 20);
        grain += 0.05f * noise(37 * u, 37 * v, variant + 30);
        float tone = isBrick ? 0.2f * hash((int) along % columns, row, variant) - 0.1f : 0;
        float brightness = 0.85f + grain + tone + 0.2f * near(litEdge, 0.055f) - 0.18f * near(darkEdge, 0.055f);
        float accent = near(Math.min(litEdge, darkEdge), 0.018f);
        float glow = 0;
        if (texture == Texture.CRACKED) {
            float slope = hash(variant, 0, 2) * 2 - 1;
            float off = variant % 2 == 0 ? wander(u, v, slope, variant) : wander(v, u, slope, variant);
            accent = Math.max(accent, near(Math.abs(off), 0.025f));
            brightness += 0.14f * near(Math.abs(off - 0.03f), 0.025f);
        } else if (texture == Texture.RUNE) {
            float diamond = Math.abs(u - 0.5f) + Math.abs(v - 0.5f);
            float off = Math.min(Math.abs(diamond - 0.3f), Math.max(0, diamond - 0.06f));
            brightness *= 1 - 0.35f * accent;
            accent = 0;
            glow = 0.6f * near(off, 0.035f) + 0.16f * near(off, 0.2f);
        } else if (texture == Texture.GRATE) {
            float inset = Math.max(Math.abs(u - 0.5f), Math.abs(v - 0.5f));
            float slot = Math.max(Math.abs(v * 5 % 1 - 0.5f) / 5 - 0.025f, inset - 0.28f);
            float rivet = (float) Math.hypot(Math.abs(u - 0.5f) - 0.38f, Math.abs(v - 0.5f) - 0.38f);
            accent = Math.max(accent, near(slot, 0.02f));
            brightness += 0.4f * near(rivet, 0.055f);
        }
        put(brightness, accent, glow, pixels);
    }

    /** Plates of rock around scattered points, with cracks or lava between them. It wraps round at its edges. */
    private static void crust(boolean isMolten, float u, float v, ByteBuffer pixels) {
        float x = u * PLATES + 0.16f * (float) Math.sin(2 * Math.PI * (3 * v + u));
        float y = v * PLATES + 0.16f * (float) Math.sin(2 * Math.PI * (4 * u - v));
        float nearest = PLATES;
        float second = PLATES;
        float tone = 0;
        for (int i = 0; i < 9; i++) {
            int column = (int) Math.floor(x) + i % 3 - 1;
            int row = (int) Math.floor(y) + i / 3 - 1;
            int plate = Math.floorMod(row, PLATES) * PLATES + Math.floorMod(column, PLATES);
            float distance = (float) Math.hypot(column + hash(plate, 0, 5) - x, row + hash(plate, 0, 6) - y);
            second = Math.min(second, Math.max(nearest, distance));
            tone = distance < nearest ? hash(plate, 0, 7) : tone;
            nearest = Math.min(nearest, distance);
        }
        float gap = second - nearest;
        float brightness = 0.88f + 0.18f * tone + 0.1f * noise(40 * u, 40 * v, 8) - 0.12f * near(gap, 0.4f);
        float heat = 0.12f + 0.3f * tone * tone + 0.85f * near(gap, 0.45f);
        put(brightness, isMolten ? near(gap, 0.14f) : 0.6f * near(gap, 0.1f), isMolten ? heat : 0, pixels);
    }

    private static void put(float brightness, float accent, float glow, ByteBuffer pixels) {
        pixels.put(unit(brightness / 2)).put(unit(accent)).put(unit(glow)).put(unit(1));
    }

    /** How far a point is from a jagged line through the middle of the tile. */
    private static float wander(float along, float across, float slope, int variant) {
        float jag = 0.3f * noise(4 * along, 0, variant) + 0.08f * noise(14 * along, 0, variant + 1);
        return across - 0.3f - slope * (along - 0.5f) * 0.6f - jag;
    }

    private static float near(float distance, float reach) {
        return ease(Math.max(0, Math.min(1, 1 - distance / reach)));
    }

    private static float noise(float x, float y, int seed) {
        int left = (int) x;
        int top = (int) y;
        float across = ease(x - left);
        float above = mix(hash(left, top, seed), hash(left + 1, top, seed), across);
        float below = mix(hash(left, top + 1, seed), hash(left + 1, top + 1, seed), across);
        return mix(above, below, ease(y - top));
    }

    private static float ease(float share) {
        return share * share * (3 - 2 * share);
    }

    private static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }

    private static byte unit(float value) {
        return (byte) Math.round(255 * Math.min(value, 1));
    }
}
