package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.Burst;
import java.util.List;
import java.util.SplittableRandom;

/** Sparks, ripples, beams and floating numbers: started once, at Q16.16 positions, and then played out by the scene. */
public final class Effects {
    /** The most sparks at once. */
    public static final int MAX_SPARKS = 2048;

    private static final int MAX_NUMBERS = 48;
    private static final int MAX_RIPPLES = 48;
    private static final float NUMBER_SECONDS = 0.75f;
    private static final float RIPPLE_SECONDS = 0.45f;
    private static final float NUMBER_SCATTER_TILES = 0.45f;
    private static final float MERGE_TILES = 1.4f;
    private static final float MERGE_WHILE_LEFT = 0.8f;

    private final SplittableRandom random = new SplittableRandom(0);
    private final Pool<Spark> sparks = new Pool<>(MAX_SPARKS, Spark::new);
    private final Pool<Fading> numbers = new Pool<>(MAX_NUMBERS, Fading::new);
    private final Pool<Fading> ripples = new Pool<>(MAX_RIPPLES, Fading::new);

    private final Pool<Beam> beams = new Pool<>(Scene.MAX_BEAMS, Beam::new);
    private final Terrain terrain;
    private float nextElevation = Float.NaN;

    Effects(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Starts the next effect at a Q16.16 elevation, and not on the floor: {@code effects.at(z).burst(...)}. */
    public Effects at(int fixedElevation) {
        nextElevation = Units.tiles(fixedElevation);
        return this;
    }

    /** Sprays sparks in all directions. */
    public void burst(Burst burst, int fixedX, int fixedY, int color) {
        float elevation = takeElevation(fixedX, fixedY);
        for (int i = 0; i < burst.count(); i++) {
            Spark spark = sparks.take();
            spark.set(Units.tiles(fixedX), Units.tiles(fixedY), burst.radius() * between(0.6f, 1), color, 1);
            spark.elevation = elevation;
            spark.launch(
                    between(0, Units.RADIANS_PER_TURN),
                    burst.tilesPerSecond() * between(0.25f, 1),
                    burst.tilesPerSecond() * between(0, 0.5f),
                    burst.seconds() * between(0.5f, 1));
        }
    }

    /** Sends a ring out along the ground, as far as a radius in tiles. */
    public void ripple(float radius, int fixedX, int fixedY, int color) {
        Fading ripple = ripples.take().start(Units.tiles(fixedX), Units.tiles(fixedY), color);
        ripple.radius = radius;
        ripple.elevation = takeElevation(fixedX, fixedY);
    }

    /** Flashes a beam from one point to another, which then fades. */
    public Beam beam(BeamStyle style, int fixedX, int fixedY, int toFixedX, int toFixedY, int color) {
        float x = Units.tiles(fixedX);
        float y = Units.tiles(fixedY);
        boolean isLevel = !Float.isNaN(nextElevation);
        float elevation = takeElevation(fixedX, fixedY);
        Beam beam = beams.take().reset(style, x, y, Units.tiles(toFixedX), Units.tiles(toFixedY), color, terrain);
        return isLevel ? beam.at(elevation, elevation) : beam;
    }

    /** Floats a number upwards, or adds it to one of the same colour that has only just appeared close by. */
    public void number(int value, TextSize size, int fixedX, int fixedY, int color) {
        float x = Units.tiles(fixedX);
        float y = Units.tiles(fixedY);
        float elevation = takeElevation(fixedX, fixedY);
        for (int i = 0; i < numbers.size(); i++) {
            if (numbers.get(i).absorbs(x, y, color)) {
                numbers.get(i).value += value;
                return;
            }
        }
        Fading number = numbers.take().start(x + scatter(), y + scatter(), color);
        number.value = value;
        number.size = size;
        number.elevation = elevation;
    }

    List<Spark> sparks() {
        return sparks;
    }

    void advance(float seconds) {
        for (int i = sparks.size() - 1; i >= 0; i--) {
            if (!sparks.get(i).advance(seconds)) {
                sparks.release(i);
            }
        }
        for (int i = beams.size() - 1; i >= 0; i--) {
            Beam beam = beams.get(i);
            beam.opacity -= seconds / Math.max(beam.style.seconds(), Float.MIN_NORMAL);
            if (beam.opacity <= 0) {
                beams.release(i);
            }
        }
        age(numbers, seconds / NUMBER_SECONDS);
        age(ripples, seconds / RIPPLE_SECONDS);
    }

    void drawOn(Scene scene) {
        for (int i = 0; i < ripples.size(); i++) {
            Fading ripple = ripples.get(i);
            float radius = ripple.radius * ripple.easedProgress();
            scene.ring(ripple.x, ripple.y, radius, radius * 0.2f * ripple.left, ripple.color, ripple.left)
                    .at(ripple.elevation);
        }
        for (int i = 0; i < beams.size(); i++) {
            scene.repeat(beams.get(i));
        }
        for (int i = 0; i < numbers.size(); i++) {
            Fading number = numbers.get(i);
            Label label = scene.label(number.x, number.y, 0.6f + number.easedProgress(), number.size, number.color);
            label.opacity = Math.min(3 * number.left, 1);
            label.at(number.elevation).text().append(number.value);
        }
    }

    void clear() {
        sparks.reset();
        numbers.reset();
        ripples.reset();
        beams.reset();
    }

    private float takeElevation(int fixedX, int fixedY) {
        float asked = nextElevation;
        nextElevation = Float.NaN;
        return Float.isNaN(asked) ? terrain.floorAt(Units.tiles(fixedX), Units.tiles(fixedY)) : asked;
    }

    private float scatter() {
        return between(-NUMBER_SCATTER_TILES, NUMBER_SCATTER_TILES);
    }

    private float between(float least, float most) {
        return least + (most - least) * random.nextFloat();
    }

    private static void age(Pool<Fading> pool, float shareOfLife) {
        for (int i = pool.size() - 1; i >= 0; i--) {
            pool.get(i).left -= shareOfLife;
            if (pool.get(i).left <= 0) {
                pool.release(i);
            }
        }
    }

    /** A ripple or a number, with the share of its life that is left. */
    private static final class Fading {
        float x;
        float y;
        float elevation;
        int color;
        float left;
        float radius;
        int value;
        TextSize size = TextSize.SMALL;

        Fading start(float startX, float startY, int newColor) {
            x = startX;
            y = startY;
            color = newColor;
            left = 1;
            return this;
        }

        boolean absorbs(float otherX, float otherY, int otherColor) {
            return color == otherColor
                    && left > MERGE_WHILE_LEFT
                    && Math.max(Math.abs(otherX - x), Math.abs(otherY - y)) < MERGE_TILES;
        }

        float easedProgress() {
            return 1 - left * left * left;
        }
    }
}
