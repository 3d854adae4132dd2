package dev.rowlock.sim.look;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A closed shape seen from above, with x pointing forward. In a model, every corner should be in sight of the
 * {@link #centre}, so that a fan of triangles fills it.
 *
 * @param corners always in order of rising angle, whichever way they were given
 */
public record Outline(List<Point> corners) {
    /** Requires three corners, and puts them in order. */
    public Outline {
        if (corners.size() < 3) {
            throw new IllegalArgumentException("An outline needs at least three corners");
        }
        var ordered = new ArrayList<>(corners);
        if (signedArea(corners) < 0) {
            Collections.reverse(ordered);
        }
        corners = List.copyOf(ordered);
    }

    /** An outline through points given as x, y, x, y and so on. */
    public static Outline of(double... coordinates) {
        if (coordinates.length % 2 != 0) {
            throw new IllegalArgumentException("An outline needs a y for every x");
        }
        return new Outline(IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> new Point((float) coordinates[2 * i], (float) coordinates[2 * i + 1]))
                .toList());
    }

    /** An outline whose left half mirrors the right one, which is given from top to bottom as x, y, x, y and so on. */
    public static Outline mirrored(double... rightHalf) {
        double[] whole = Arrays.copyOf(rightHalf, 2 * rightHalf.length);
        for (int i = 0; i + 1 < rightHalf.length; i += 2) {
            whole[whole.length - i - 2] = -rightHalf[i];
            whole[whole.length - i - 1] = rightHalf[i + 1];
        }
        return of(whole);
    }

    /** A straight stroke between two points. */
    public static Outline line(double fromX, double fromY, double toX, double toY, double width) {
        return rectangle(Math.hypot(toX - fromX, toY - fromY), width)
                .turned(Math.atan2(toY - fromY, toX - fromX) / (2 * Math.PI))
                .moved((fromX + toX) / 2, (fromY + toY) / 2);
    }

    /** A rectangle about the origin. */
    public static Outline rectangle(double sizeX, double sizeY) {
        return of(-1, -1, 1, -1, 1, 1, -1, 1).stretched(sizeX / 2, sizeY / 2);
    }

    /** A regular polygon about the origin, with a corner pointing forward. */
    public static Outline polygon(int sides, double radius) {
        return new Outline(IntStream.range(0, sides)
                .mapToObj(i -> new Point((float) radius, 0).turned((double) i / sides))
                .toList());
    }

    /** A star about the origin, with a tip pointing forward. */
    public static Outline star(int tips, double outerRadius, double innerRadius) {
        return new Outline(IntStream.range(0, 2 * tips)
                .mapToObj(i -> new Point((float) (i % 2 == 0 ? outerRadius : innerRadius), 0).turned(0.5 * i / tips))
                .toList());
    }

    /** This outline, shifted. */
    public Outline moved(double dx, double dy) {
        return map(corner -> new Point(corner.x + (float) dx, corner.y + (float) dy));
    }

    /** This outline, scaled about the origin. A negative factor mirrors it. */
    public Outline stretched(double factorX, double factorY) {
        return map(corner -> new Point(corner.x * (float) factorX, corner.y * (float) factorY));
    }

    /** This outline, rotated about the origin from x towards y. */
    public Outline turned(double turns) {
        return map(corner -> corner.turned(turns));
    }

    /** The mean of the corners. */
    public Point centre() {
        return new Point(
                (float) corners.stream().mapToDouble(Point::x).sum() / corners.size(),
                (float) corners.stream().mapToDouble(Point::y).sum() / corners.size());
    }

    private Outline map(UnaryOperator<Point> change) {
        return new Outline(corners.stream().map(change).toList());
    }

    private static double signedArea(List<Point> corners) {
        double twice = 0;
        Point from = corners.get(corners.size() - 1);
        for (Point to : corners) {
            twice += from.x * to.y - to.x * from.y;
            from = to;
        }
        return twice / 2;
    }

    /** A position on the ground, relative to a model's origin. */
    public record Point(float x, float y) {
        private Point turned(double turns) {
            double cos = Math.cos(turns * 2 * Math.PI);
            double sin = Math.sin(turns * 2 * Math.PI);
            return new Point((float) (x * cos - y * sin), (float) (x * sin + y * cos));
        }
    }
}
