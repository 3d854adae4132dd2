package dev.rowlock.jme.canvas;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.jme3.util.IntMap;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Outline;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** An atlas of the system's fonts and of icons, to which each letter or layer is added at each pixel size when it is first drawn. */
final class Glyphs {
    static final int ATLAS_PIXELS = 2048;

    private static final int MAX_SIZE = 511;
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    private final Font preferred = Stream.of("Avenir Next", "Bahnschrift", "Inter", "Noto Sans", "URW Gothic")
            .map(family -> new Font(family, Font.PLAIN, 1))
            .filter(font -> font.getFamily().equals(font.getName()))
            .findFirst()
            .orElse(new Font(Font.SANS_SERIF, Font.PLAIN, 1));
    private final ByteBuffer pixels = BufferUtils.createByteBuffer(ATLAS_PIXELS * ATLAS_PIXELS);
    private final Texture2D texture =
            new Texture2D(new Image(Image.Format.Alpha8, ATLAS_PIXELS, ATLAS_PIXELS, pixels, ColorSpace.Linear));
    private final IntMap<Glyph> glyphs = new IntMap<>();
    private final IdentityHashMap<Icon.Layer, IntMap<Glyph>> layers = new IdentityHashMap<>();

    private final Runnable beforeEmptying;
    private int shelfX;
    private int shelfY;
    private int shelfHeight;

    /** The callback must draw whatever still refers to the atlas, which is full and about to start again. */
    Glyphs(Runnable beforeEmptying) {
        this.beforeEmptying = beforeEmptying;
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
    }

    Texture2D texture() {
        return texture;
    }

    Glyph of(CharSequence text, int start, int end, int sizePixels, boolean bold) {
        int size = Math.max(1, Math.min(MAX_SIZE, sizePixels));
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = 31 * hash + text.charAt(i);
        }
        int key = hash << 10 | size << 1 | (bold ? 1 : 0);
        Glyph glyph = glyphs.get(key);
        if (glyph == null || !glyph.spells(text, start, end)) {
            glyph = rasterise(text.subSequence(start, end).toString(), size, bold);
            glyphs.put(key, glyph);
        }
        return glyph;
    }

    Glyph of(Icon.Layer layer, int reachPixels) {
        IntMap<Glyph> sizes = layers.get(layer);
        Glyph glyph = sizes == null ? null : sizes.get(reachPixels);
        if (glyph == null) {
            glyph = rasterise(layer, Math.min(reachPixels, MAX_SIZE));
            layers.computeIfAbsent(layer, unused -> new IntMap<>()).put(reachPixels, glyph);
        }
        return glyph;
    }

    private Glyph rasterise(String piece, int size, boolean bold) {
        // Only a logical font borrows missing letters from the system's other fonts.
        String family = preferred.canDisplayUpTo(piece) < 0 ? preferred.getName() : Font.SANS_SERIF;
        var layout = new TextLayout(piece, new Font(family, bold ? Font.BOLD : Font.PLAIN, size), SMOOTH);
        Rectangle box = layout.getPixelBounds(SMOOTH, 0, 0);
        // A pile of accents must not reach into the lines above and below.
        box = box.intersection(new Rectangle(box.x, -size * 5 / 4, box.width, size * 7 / 4));
        box.setSize(Math.max(box.width, 0), Math.max(box.height, 0));
        return store(piece, box, layout.getAdvance(), pen -> layout.draw(pen, 0, 0));
    }

    private Glyph rasterise(Icon.Layer layer, int reach) {
        var path = new Path2D.Float();
        for (Outline outline : layer.outlines()) {
            path.moveTo(
                    reach * outline.corners().get(0).x(),
                    reach * outline.corners().get(0).y());
            outline.corners().forEach(corner -> path.lineTo(reach * corner.x(), reach * corner.y()));
            path.closePath();
        }
        return store("", path.getBounds(), 0, pen -> pen.fill(path));
    }

    private Glyph store(String piece, Rectangle box, float advance, Consumer<Graphics2D> drawing) {
        box.grow(1, 1);
        int width = Math.min(box.width, ATLAS_PIXELS);
        int height = Math.min(box.height, ATLAS_PIXELS);

        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(-box.x, -box.y);
        drawing.accept(graphics);
        graphics.dispose();

        makeRoom(width, height);
        pixels.clear();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels.put((shelfY + y) * ATLAS_PIXELS + shelfX + x, (byte) (image.getRGB(x, y) >>> 24));
            }
        }
        texture.getImage().setUpdateNeeded();
        var glyph = new Glyph(piece, shelfX, shelfY, width, height, box.x, box.y, advance);
        shelfX += width;
        shelfHeight = Math.max(shelfHeight, height);
        return glyph;
    }

    private void makeRoom(int width, int height) {
        if (shelfX + width > ATLAS_PIXELS) {
            shelfX = 0;
            shelfY += shelfHeight;
            shelfHeight = 0;
        }
        if (shelfY + height > ATLAS_PIXELS) {
            beforeEmptying.run();
            glyphs.clear();
            layers.clear();
            shelfX = 0;
            shelfY = 0;
            shelfHeight = 0;
        }
    }

    /** A piece of text in the atlas. {@code left} and {@code top} lead from the pen to the picture's corner. */
    record Glyph(String piece, int x, int y, int width, int height, int left, int top, float advance) {
        boolean spells(CharSequence text, int start, int end) {
            boolean same = piece.length() == end - start;
            for (int i = 0; same && i < piece.length(); i++) {
                same = piece.charAt(i) == text.charAt(start + i);
            }
            return same;
        }
    }
}
