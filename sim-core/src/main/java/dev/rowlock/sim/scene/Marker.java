package dev.rowlock.sim.scene;

/** A flat, unlit mark on the ground, under the models. Each method that describes it returns it. */
public final class Marker extends Spot {
    private Shape shape = Shape.RING;
    private float breadth;
    private float radians;
    private float progress;
    private boolean isOverFog;

    Marker() {}

    /** Shows it in the fog too, as a warning must be. */
    public Marker overFog() {
        isOverFog = true;
        return this;
    }

    /** Lays it at an elevation, such as a platform's, and not at that of the floor under its origin. */
    public Marker at(float newElevation) {
        elevation = newElevation;
        return this;
    }

    /** Brightens a lane or sector from its origin outwards, by a share from 0 to 1, as a countdown. */
    public Marker filled(float share) {
        progress = Math.max(0, Math.min(share, 1));
        return this;
    }

    /** Which of the other measures apply. */
    public Shape shape() {
        return shape;
    }

    /** The width of a lane, or of a ring inwards from its radius, in tiles. As much as the radius makes a disc. */
    public float thickness() {
        return breadth;
    }

    /** The whole angle of a sector, in radians. */
    public float spread() {
        return breadth;
    }

    /** The way that a lane or sector points, from x towards y. */
    public float radians() {
        return radians;
    }

    /** The share of a lane or sector that is filled. */
    public float progress() {
        return progress;
    }

    /** Whether it covers a point, when a ring or lane is widened to at least so many tiles. */
    public boolean covers(float pointX, float pointY, float leastThickness) {
        double distance = Math.hypot(pointX - x, pointY - y);
        double turn = Math.IEEEremainder(Math.atan2(pointY - y, pointX - x) - radians, Units.RADIANS_PER_TURN);
        float thickness = Math.max(breadth, leastThickness);
        return switch (shape) {
            case RING -> distance <= radius && distance >= radius - thickness;
            case SECTOR -> distance <= radius && Math.abs(turn) <= breadth / 2;
            case LANE -> {
                double along = distance * Math.cos(turn);
                yield along >= 0 && along <= radius && Math.abs(distance * Math.sin(turn)) <= thickness / 2;
            }
        };
    }

    /** Its opacity in a view with some fog. */
    public float opacityIn(Fog fog) {
        return isOverFog ? strength : strength * fog.clarity(x, y);
    }

    Marker shaped(Shape newShape, float newBreadth, float newRadians) {
        shape = newShape;
        breadth = newBreadth;
        radians = newRadians;
        progress = 0;
        isOverFog = false;
        return this;
    }

    /** The outline of a marker. Lanes and sectors have a bright edge around a faint inside. */
    public enum Shape {
        /** A ring or disc about the origin. */
        RING,
        /** A strip that starts at the origin, and is as long as the radius. */
        LANE,
        /** A slice of the disc about the origin. */
        SECTOR
    }
}
