package dev.rowlock.sim.look;

import java.util.List;

/**
 * A solid thing, facing along x and standing on the ground at the origin.
 *
 * @param glyph stands for it in a terminal
 * @param parts lowest first, so that a flat frontend can paint them in order
 */
public record Model(char glyph, List<Part> parts) {
    private static final int DISC_SIDES = 20;

    /** Copies the parts. */
    public Model {
        parts = List.copyOf(parts);
    }

    /** A model of these parts. */
    public Model(char glyph, Part... parts) {
        this(glyph, List.of(parts));
    }

    /** A round puck in the instance's tint. */
    public static Model disc(double radius) {
        return new Model(
                'O',
                Part.of(Outline.polygon(DISC_SIDES, radius), 0, radius)
                        .tapered(0.8)
                        .glowing(0.5));
    }

    /** A block in the instance's tint. */
    public static Model box(double sizeX, double sizeY) {
        return new Model(
                '#',
                Part.of(Outline.rectangle(sizeX, sizeY), 0, Math.min(sizeX, sizeY))
                        .glowing(0.25));
    }

    /** The distance from the origin to the farthest corner. */
    public float radius() {
        return (float) parts.stream()
                .flatMap(part -> part.outline().corners().stream())
                .mapToDouble(corner -> Math.hypot(corner.x(), corner.y()))
                .max()
                .orElse(0);
    }
}
