package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.Colors;
import java.util.Optional;

/**
 * Every instance of one model or glow in a frame. A presenter {@link #add adds} them where they stand
 * at the current tick; a frontend reads them, by index, where they should be drawn.
 *
 * @param <S> {@link dev.rowlock.sim.look.Model} or {@link dev.rowlock.sim.look.Glow}
 */
public final class Batch<S> {
    private static final int NO_ROW = -1;

    private final S shape;
    private final float shapeRadius;
    private final int capacity;
    private final Blend blend;
    private final Terrain terrain;
    private final Instance instance = new Instance();
    private final float[] x;
    private final float[] y;
    private final float[] elevation;
    private final float[] radians;
    private final float[] scale;
    private final float[] flash;
    private final int[] tint;
    private final int[] row;
    private Poses earlier;
    private Poses current;

    /** What {@link #current} held before a revision. It is empty in an ordinary frame. */
    private Poses replaced;

    private String table = "";
    private boolean isOverFog;
    private boolean isThreat;

    Batch(S shape, float shapeRadius, int capacity, Blend blend, Terrain terrain) {
        this.shape = shape;
        this.shapeRadius = shapeRadius;
        this.capacity = capacity;
        this.blend = blend;
        this.terrain = terrain;
        // One more than fits, to take the writes meant for instances that do not.
        int length = capacity + 1;
        x = new float[length];
        y = new float[length];
        elevation = new float[length];
        radians = new float[length];
        scale = new float[length];
        flash = new float[length];
        tint = new int[length];
        row = new int[length];
        earlier = new Poses(length);
        current = new Poses(length);
        replaced = new Poses(length);
    }

    /** Names the table whose rows the instances show, so that a click can inspect them. Returns this batch. */
    public Batch<S> showing(String tableName) {
        table = tableName;
        return this;
    }

    /** Shows its instances in the fog too, as bullets must be. Returns this batch. */
    public Batch<S> overFog() {
        isOverFog = true;
        return this;
    }

    /** Says that its instances are threats, which the panels along the bottom of a view fade to show. Returns this batch. */
    public Batch<S> threatening() {
        isThreat = true;
        return this;
    }

    /** Whether it is {@link #threatening}. */
    public boolean isThreat() {
        return isThreat;
    }

    /**
     * Adds a white instance of scale 1, facing along x, on the floor at a Q16.16 position. Past the capacity it is not drawn.
     *
     * @param id the same from tick to tick, and unique in this batch. An instance glides from where its id
     *     last stood, unless that is more than two tiles a tick away.
     * @return the new instance, to be described before the next is added
     */
    public Instance add(int id, int fixedX, int fixedY) {
        int at = current.size;
        current.size = Math.min(at + 1, capacity);
        current.id[at] = id;
        current.x[at] = Units.tiles(fixedX);
        current.y[at] = Units.tiles(fixedY);
        current.radians[at] = 0;
        radians[at] = 0;
        scale[at] = 1;
        flash[at] = 0;
        tint[at] = Colors.WHITE;
        row[at] = NO_ROW;
        instance.at = at;
        int before = earlier.find(id, at);
        if (replaced.size > 0 && before != Poses.NONE) {
            absorb(at, before, replaced.find(id, at));
        }
        instance.before = glide(at, before);
        return instance.standAt(terrain.floorAt(current.x[at], current.y[at]));
    }

    /** What every instance looks like. */
    public S shape() {
        return shape;
    }

    /** The most instances in a frame. */
    public int capacity() {
        return capacity;
    }

    /** The number of instances in this frame. */
    public int size() {
        return current.size;
    }

    /** The id with which an instance was added, by which it can be found again in a later frame. */
    public int id(int index) {
        return current.id[index];
    }

    /** Where to draw an instance, in tiles from the left. */
    public float x(int index) {
        return x[index];
    }

    /** Where to draw an instance, in tiles from the top. */
    public float y(int index) {
        return y[index];
    }

    /** Where to draw an instance's foot, in tiles above the origin. A glow flies a little above that. */
    public float elevation(int index) {
        return elevation[index];
    }

    /** How much of an instance shows in a view with some fog, from 0, when nothing of it may be drawn, to 1. */
    public float clarityIn(Fog fog, int index) {
        return isOverFog ? 1 : fog.clarity(x[index], y[index]);
    }

    /** The way that an instance faces, from x towards y. */
    public float radians(int index) {
        return radians[index];
    }

    /** The factor on a model's size, or a glow's radius in tiles. */
    public float scale(int index) {
        return scale[index];
    }

    /** How far an instance reaches from its position, in tiles. */
    public float radius(int index) {
        return shapeRadius * scale[index];
    }

    /** The colour of a glow, or of a model's tinted parts. */
    public int tint(int index) {
        return tint[index];
    }

    /** How far every part is washed towards white, from 0 to 1. */
    public float flash(int index) {
        return flash[index];
    }

    /** The row of state that an instance shows, if the presenter said. It allocates. */
    public Optional<Subject> subject(int index) {
        return table.isEmpty() || row[index] == NO_ROW ? Optional.empty() : Optional.of(new Subject(table, row[index]));
    }

    void begin(boolean isNewTick) {
        if (isNewTick) {
            Poses spent = earlier;
            earlier = current;
            current = spent;
        }
        current.clear();
        replaced.clear();
    }

    void beginRevision() {
        Poses spent = replaced;
        replaced = current;
        current = spent;
        current.clear();
    }

    void shrinkLag(float kept) {
        earlier.shrinkLag(kept);
        current.shrinkLag(kept);
    }

    void cut() {
        earlier.clear();
        current.clear();
        replaced.clear();
    }

    /** Moves the start of an instance's glide as far as a revision has moved its end. */
    private void absorb(int at, int before, int old) {
        if (old != Poses.NONE) {
            float dx = current.x[at] - replaced.x[old];
            float dy = current.y[at] - replaced.y[old];
            if (!blend.isLeap(dx, dy)) {
                earlier.shift(before, dx, dy);
            }
        }
    }

    /** Sets where an instance is drawn, and returns the earlier pose that it glides from, if it does. */
    private int glide(int at, int before) {
        float toX = current.x[at];
        float toY = current.y[at];
        if (before == Poses.NONE || blend.isTeleport(toX - earlier.x[before], toY - earlier.y[before])) {
            current.lagX[at] = 0;
            current.lagY[at] = 0;
            x[at] = toX;
            y[at] = toY;
            return Poses.NONE;
        }
        current.lagX[at] = earlier.lagX[before];
        current.lagY[at] = earlier.lagY[before];
        x[at] = blend.between(earlier.x[before], toX) + earlier.lagX[before];
        y[at] = blend.between(earlier.y[before], toY) + earlier.lagY[before];
        return before;
    }

    /** The instance last added to a batch. Each method that describes it returns it. */
    public final class Instance {
        private int at;
        private int before;

        private Instance() {}

        /** Turns it to an angle of 65,536 to the turn. */
        public Instance facing(int angle) {
            float to = Units.radians(angle);
            current.radians[at] = to;
            radians[at] = before == Poses.NONE ? to : blend.betweenAngles(earlier.radians[before], to);
            return this;
        }

        /** Puts its foot at a Q16.16 elevation, which glides as its position does. Its shadow falls on what is below. */
        public Instance at(int fixedElevation) {
            return standAt(Units.tiles(fixedElevation));
        }

        /** Scales a model, or gives a glow its radius in tiles. */
        public Instance scale(float factor) {
            scale[at] = factor;
            return this;
        }

        /** Colours a glow, or a model's tinted parts. */
        public Instance tint(int color) {
            tint[at] = color;
            return this;
        }

        /** Washes a model towards white, from 0 to 1. */
        public Instance flash(float strength) {
            flash[at] = strength;
            return this;
        }

        /** Says which row of the batch's {@link Batch#showing table} it shows. */
        public Instance row(int tableRow) {
            row[at] = tableRow;
            return this;
        }

        /** Where it is drawn, for a camera, light or label to follow. */
        public float x() {
            return x[at];
        }

        /** Where it is drawn, for a camera, light or label to follow. */
        public float y() {
            return y[at];
        }

        /** Where its foot is drawn, for a camera, marker or label to follow. */
        public float elevation() {
            return elevation[at];
        }

        private Instance standAt(float to) {
            current.elevation[at] = to;
            elevation[at] = before == Poses.NONE ? to : blend.between(earlier.elevation[before], to);
            return this;
        }
    }
}
