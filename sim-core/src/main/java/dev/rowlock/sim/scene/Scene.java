package dev.rowlock.sim.scene;

import dev.rowlock.sim.look.BeamStyle;
import dev.rowlock.sim.look.Glow;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Sound;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that is to be seen, heard and felt in one frame. Units are tiles, with x to the right, y down the
 * screen, and heights up from the ground. A presenter declares its batches and sounds as it is made, and
 * fills the scene in every frame. Whatever passes a limit is left out.
 *
 * <p>The lists and their elements are reused, so read them by index and keep nothing. Draw the terrain,
 * then markers, models, sparks, beams, glows, labels and each view's HUD.
 */
public final class Scene {
    /** The most lights in a frame. They come most important first, so a frontend may use only the first few. */
    public static final int MAX_LIGHTS = 32;

    /** The most markers in a frame. */
    public static final int MAX_MARKERS = 256;

    /** The most beams in a frame. */
    public static final int MAX_BEAMS = 128;

    /** The most labels in a frame. */
    public static final int MAX_LABELS = 96;

    private static final float PICK_SLACK_TILES = 0.5f;

    private final Blend blend = new Blend();
    private final Terrain terrain = new Terrain();
    private final Effects effects = new Effects(terrain);
    private final List<Batch<?>> batches = new ArrayList<>();
    private final List<Batch<Model>> models = new ArrayList<>();
    private final List<Batch<Glow>> glows = new ArrayList<>();
    private final List<SoundCue> sounds = new ArrayList<>();
    private final List<Batch<Model>> readOnlyModels = Collections.unmodifiableList(models);
    private final List<Batch<Glow>> readOnlyGlows = Collections.unmodifiableList(glows);
    private final List<SoundCue> readOnlySounds = Collections.unmodifiableList(sounds);
    private final Pool<Spot> lights = new Pool<>(MAX_LIGHTS, Spot::new);
    private final Pool<Marker> markers = new Pool<>(MAX_MARKERS, Marker::new);
    private final Pool<Beam> beams = new Pool<>(MAX_BEAMS, Beam::new);
    private final Pool<Label> labels = new Pool<>(MAX_LABELS, Label::new);
    private List<View> views = List.of();
    private double seconds;
    private float elapsedSeconds;
    private boolean isCut = true;

    Scene() {}

    /** Declares a model, with room for so many instances in a frame. */
    public Batch<Model> declare(Model model, int capacity) {
        return newBatch(models, model, model.radius(), capacity);
    }

    /** Declares a kind of bullet, with room for so many in a frame. Later kinds are drawn over earlier ones. */
    public Batch<Glow> declare(Glow glow, int capacity) {
        return newBatch(glows, glow, 1, capacity);
    }

    /** Declares a sound. */
    public SoundCue declare(Sound sound) {
        var cue = new SoundCue(sound, this);
        sounds.add(cue);
        return cue;
    }

    /** Declares a menu, which pilots can then be shown. */
    public Menu declareMenu() {
        return new Menu(this);
    }

    /** Lights the surroundings of a point in this frame, fading to nothing at the radius. */
    public void light(float x, float y, float radius, int color, float brightness) {
        lights.take().set(x, y, radius, color, brightness);
    }

    /** Marks the ground in this frame. A thickness as great as the radius makes a disc. */
    public Marker ring(float x, float y, float radius, float thickness, int color, float opacity) {
        return marker(x, y, radius, color, opacity).shaped(Marker.Shape.RING, thickness, 0);
    }

    /** Marks a strip of ground, from one point to another, in this frame. */
    public Marker lane(float x, float y, float toX, float toY, float width, int color, float opacity) {
        return marker(x, y, (float) Math.hypot(toX - x, toY - y), color, opacity)
                .shaped(Marker.Shape.LANE, width, (float) Math.atan2(toY - y, toX - x));
    }

    /** Marks a slice of a disc in this frame, which points one way and spans a whole angle, both in radians. */
    public Marker sector(float x, float y, float radius, float radians, float spread, int color, float opacity) {
        return marker(x, y, radius, color, opacity).shaped(Marker.Shape.SECTOR, spread, radians);
    }

    /** Joins two points by a beam in this frame. For one that flashes and fades, see {@link Effects#beam}. */
    public Beam beam(BeamStyle style, float x, float y, float toX, float toY, int color, float opacity) {
        Beam beam = beams.take().reset(style, x, y, toX, toY, color, terrain);
        beam.opacity = opacity;
        return beam;
    }

    /** Adds an empty label, some tiles above a point, in this frame. */
    public Label label(float x, float y, float height, TextSize size, int color) {
        Label label = labels.take();
        label.set(x, y, height, size, color);
        return label.at(terrain.floorAt(x, y));
    }

    /** Where sparks, ripples and floating numbers are started. */
    public Effects effects() {
        return effects;
    }

    /** The floor and walls. */
    public Terrain terrain() {
        return terrain;
    }

    /** A batch for each declared model. The list is complete before the first frame. */
    public List<Batch<Model>> models() {
        return readOnlyModels;
    }

    /** A batch for each declared kind of bullet. The list is complete before the first frame. */
    public List<Batch<Glow>> glows() {
        return readOnlyGlows;
    }

    /** Every declared sound. The list is complete before the first frame. */
    public List<SoundCue> sounds() {
        return readOnlySounds;
    }

    /** This frame's lights, which add to the frontend's own even lighting. */
    public List<Spot> lights() {
        return lights;
    }

    /** This frame's marks on the ground. */
    public List<Marker> markers() {
        return markers;
    }

    /** This frame's lines of light. */
    public List<Beam> beams() {
        return beams;
    }

    /** This frame's particles. */
    public List<Spark> sparks() {
        return effects.sparks();
    }

    /** This frame's text in the world. */
    public List<Label> labels() {
        return labels;
    }

    /** One view for each pilot who is followed, in the order that they share the screen. */
    public List<View> views() {
        return views;
    }

    /** The view that follows a pilot, or null if none does here. */
    public @Nullable View viewOf(int pilot) {
        for (int i = 0; i < views.size(); i++) {
            if (views.get(i).pilot() == pilot) {
                return views.get(i);
            }
        }
        return null;
    }

    /** Tells a presenter that the frame being filled does not follow on from another, so nothing should ease into it. */
    public boolean isCut() {
        return isCut;
    }

    /** How far {@link #seconds} moved on for this frame. */
    public float elapsedSeconds() {
        return elapsedSeconds;
    }

    /** The time that has been shown so far, by which parts spin. It runs on during holds. */
    public double seconds() {
        return seconds;
    }

    /** The row of state shown nearest to a point, if any is shown at it or just beside it. It allocates. */
    public Optional<Subject> subjectAt(float x, float y) {
        Optional<Subject> nearest = Optional.empty();
        double least = Double.MAX_VALUE;
        for (Batch<?> batch : batches) {
            for (int i = 0; i < batch.size(); i++) {
                double distance = Math.hypot(batch.x(i) - x, batch.y(i) - y);
                if (distance < Math.min(least, batch.radius(i) + PICK_SLACK_TILES)
                        && batch.subject(i).isPresent()) {
                    least = distance;
                    nearest = batch.subject(i);
                }
            }
        }
        return nearest;
    }

    /** Where a row of state is shown in this frame, if it is. It allocates. */
    public Optional<Spot> spotOf(Subject subject) {
        for (Batch<?> batch : batches) {
            for (int i = 0; i < batch.size(); i++) {
                if (batch.subject(i).equals(Optional.of(subject))) {
                    var spot = new Spot();
                    spot.set(batch.x(i), batch.y(i), batch.radius(i), batch.tint(i), 1);
                    spot.elevation = batch.elevation(i);
                    return Optional.of(spot);
                }
            }
        }
        return Optional.empty();
    }

    /** Says, before anything is drawn in a frame, that the world has jumped: nothing glides, and effects end. */
    public void cut() {
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).cut();
        }
        for (int i = 0; i < views.size(); i++) {
            views.get(i).calm();
        }
        effects.clear();
        isCut = true;
    }

    void follow(int... pilots) {
        views = Arrays.stream(pilots)
                .mapToObj(pilot -> new View(pilot, terrain))
                .toList();
    }

    void begin(int tick, float interpolation, float newElapsedSeconds) {
        elapsedSeconds = newElapsedSeconds;
        if (blend.isAfter(tick)) {
            cut();
        }
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).begin(blend.isBefore(tick));
        }
        for (int i = 0; i < sounds.size(); i++) {
            sounds.get(i).silence();
        }
        for (int i = 0; i < views.size(); i++) {
            views.get(i).begin(elapsedSeconds, terrain);
        }
        blend.moveTo(tick, interpolation);
        seconds += elapsedSeconds;
        effects.advance(elapsedSeconds);
        lights.reset();
        markers.reset();
        beams.reset();
        labels.reset();
    }

    void beginRevision(int tick, int predictedTicks) {
        elapsedSeconds = 0;
        blend.revise(tick, predictedTicks);
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).beginRevision();
        }
    }

    void shrinkLag(float kept) {
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).shrinkLag(kept);
        }
    }

    void end() {
        effects.drawOn(this);
        for (int i = 0; i < views.size(); i++) {
            views.get(i).cursor().end();
        }
        isCut = false;
    }

    void repeat(Beam beam) {
        beams.take().copy(beam, terrain);
    }

    private Marker marker(float x, float y, float radius, int color, float opacity) {
        Marker marker = markers.take();
        marker.set(x, y, radius, color, opacity);
        return marker.at(terrain.floorAt(x, y));
    }

    private <S> Batch<S> newBatch(List<Batch<S>> ofKind, S shape, float radius, int capacity) {
        var batch = new Batch<>(shape, radius, capacity, blend, terrain);
        ofKind.add(batch);
        batches.add(batch);
        return batch;
    }
}
