package dev.rowlock.dungeon.look.mode;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Camera;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;

/** The copies of one ornament that stand about a place, of which only those near a camera are drawn. */
public final class Props {
    /** A crystal that floats over a wall. */
    public static final Model BEACON = new ModelBuilder()
            .add(Part.of(Outline.polygon(8, 0.5), 0.6, 0.9).tapered(0.75).colored(0x3B4060))
            .add(Part.of(Outline.polygon(4, 0.03), 0.95, 1.3)
                    .tapered(9)
                    .glowing(0.4)
                    .spinning(0.15))
            .add(Part.of(Outline.polygon(4, 0.27), 1.3, 2.1)
                    .tapered(0)
                    .glowing(1)
                    .spinning(0.15))
            .build('^');

    private static final int CAPACITY = 512;

    private final Scene scene;
    private final Batch<Model> batch;
    private final float lightTiles;
    private final float brightness;
    private final int[] x = new int[CAPACITY];
    private final int[] y = new int[CAPACITY];
    private final int[] color = new int[CAPACITY];
    private int count;

    /** Declares a model that gives no light. */
    public Props(Scene scene, Model model) {
        this(scene, model, 0, 0);
    }

    /** Declares a model each copy of which lights so many tiles round it. */
    public Props(Scene scene, Model model, float lightTiles, float brightness) {
        this.scene = scene;
        this.lightTiles = lightTiles;
        this.brightness = brightness;
        batch = scene.declare(model, CAPACITY);
    }

    /** Takes every copy away. */
    public void clear() {
        count = 0;
    }

    /** Stands a copy at a Q16.16 point, unless there are 512 already. */
    public void place(int atX, int atY, int tint) {
        if (count < CAPACITY) {
            x[count] = atX;
            y[count] = atY;
            color[count++] = tint;
        }
    }

    /** Belongs late in a frame, since these lights matter least. */
    public void draw() {
        for (int i = 0; i < count; i++) {
            float tileX = Units.tiles(x[i]);
            float tileY = Units.tiles(y[i]);
            if (scene.isCut() || isNearCamera(tileX, tileY, 1.5f)) {
                batch.add(i, x[i], y[i]).facing(i * (3 * Fixed.TURN / 7)).tint(color[i]);
            }
            // A large place has more props than a scene has lights.
            if (lightTiles > 0 && (scene.isCut() || isNearCamera(tileX, tileY, 1))) {
                float waver = brightness / 8 * (float) Math.sin(3 * scene.seconds() + 2 * i);
                scene.light(tileX, tileY, lightTiles, color[i], brightness + waver);
            }
        }
    }

    /** Whether some camera was within so many of its own widths in the last frame. */
    private boolean isNearCamera(float tileX, float tileY, float widths) {
        for (int i = 0; i < scene.views().size(); i++) {
            Camera camera = scene.views().get(i).camera();
            if (Math.abs(tileX - camera.x()) < 1.1f * widths * camera.width()
                    && Math.abs(tileY - camera.y()) < 0.85f * widths * camera.height()) {
                return true;
            }
        }
        return false;
    }
}
