package dev.rowlock.sim.look;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A small flat picture, from -1 to 1 both ways with y down, that takes the colour of whatever shows it. Its outlines
 * may have any shape. Make each icon once: frontends keep what they have drawn by its identity.
 *
 * @param glyph stands for it in a terminal
 * @param layers painted in order
 */
public record Icon(char glyph, List<Layer> layers) {
    /** Copies the layers. */
    public Icon {
        layers = List.copyOf(layers);
    }

    /** An icon of these outlines, in the colour that it is shown in. */
    public static Icon of(char glyph, Outline... outlines) {
        return new Icon(glyph, List.of()).with(Part.TINT, 0, outlines);
    }

    /** A model as seen from above, facing up the screen. */
    public static Icon of(Model model) {
        double scale = 1 / model.radius();
        var icon = new Icon(model.glyph(), List.of());
        for (Part part : model.parts()) {
            double rank = (icon.layers.size() + 1.0) / model.parts().size();
            Outline outline = part.outline().stretched(scale, scale).turned(-0.25);
            icon = icon.with(part.color(), 0.6 * rank - 0.3, outline);
        }
        return icon;
    }

    /** This icon under highlights. */
    public Icon lit(Outline... outlines) {
        return with(Part.TINT, 0.7, outlines);
    }

    /** This icon under darker details. */
    public Icon shaded(Outline... outlines) {
        return with(Part.TINT, -0.55, outlines);
    }

    /** This icon under details in a colour of their own. */
    public Icon colored(int rgb, Outline... outlines) {
        return with(rgb, 0, outlines);
    }

    /** This icon, rotated clockwise about its middle. */
    public Icon turned(double turns) {
        return new Icon(glyph, layers.stream().map(layer -> layer.turned(turns)).toList());
    }

    private Icon with(int color, double lightness, Outline... outlines) {
        var layer = new Layer(Arrays.asList(outlines), color, (float) lightness);
        return new Icon(glyph, Stream.concat(layers.stream(), Stream.of(layer)).toList());
    }

    /**
     * Outlines that are filled with one colour.
     *
     * @param color {@code 0xRRGGBB}, or {@link Part#TINT}
     * @param lightness how far that colour is moved towards white, up to 1, or towards black, down to -1
     */
    public record Layer(List<Outline> outlines, int color, float lightness) {
        /** Copies the outlines. */
        public Layer {
            outlines = List.copyOf(outlines);
        }

        /** What to fill it with, in an icon that is shown in a tint. */
        public int colorIn(int tint) {
            return Colors.mix(color == Part.TINT ? tint : color, lightness > 0 ? Colors.WHITE : 0, Math.abs(lightness));
        }

        private Layer turned(double turns) {
            return new Layer(
                    outlines.stream().map(outline -> outline.turned(turns)).toList(), color, lightness);
        }
    }
}
