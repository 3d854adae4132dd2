package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gathers parts into a model, lowest first. */
public final class ModelBuilder {
    private final List<Part> parts = new ArrayList<>();

    /** Starts with no parts. */
    public ModelBuilder() {}

    /** A part with a slight bevel. */
    public static Part plate(Outline outline, double bottom, double top) {
        return Part.of(outline, bottom, top).tapered(0.9);
    }

    /** Adds a part. */
    public ModelBuilder add(Part part) {
        parts.add(part);
        return this;
    }

    /** Adds a part and its mirror image. */
    public ModelBuilder pair(Part part) {
        return add(part).add(part.shaped(part.outline().stretched(1, -1)));
    }

    /** Adds copies of a part at equal angles about the origin. */
    public ModelBuilder around(int copies, Part part) {
        for (int copy = 0; copy < copies; copy++) {
            add(part.shaped(part.outline().turned((double) copy / copies)));
        }
        return this;
    }

    /** The model, which a terminal shows as the glyph. */
    public Model build(char glyph) {
        parts.sort(Comparator.comparingDouble(Part::top));
        return new Model(glyph, parts);
    }
}
