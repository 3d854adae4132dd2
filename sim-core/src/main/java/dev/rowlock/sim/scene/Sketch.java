package dev.rowlock.sim.scene;

import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Button;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Sound;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A game's first look, declared once: which columns are which shapes, what the heading says, and which
 * controls the keys work. Shapes show every row of a fixed table. For crowds, a moving camera or a full HUD,
 * write a {@link Presenter}.
 *
 * <pre>{@code
 * sketch.floor(32, 18);
 * sketch.discs(ships.x, ships.y, Fixed.HALF);
 * sketch.steerX(thrustX);
 * }</pre>
 */
public final class Sketch {
    private static final TileStyle MARKING = new TileStyle('.', 0x2B3152, 0, TileStyle.Texture.RUNE, 0x4A5690);
    private static final Burst SPARKS = new Burst(24, 9, 0.5f, 0.12f);
    private static final float RIPPLE_TILES = 2;
    private static final float LIGHT_TILES = 5;
    private static final float LIGHT_BRIGHTNESS = 0.7f;

    private final Scene scene;
    private final List<Shapes> shapes = new ArrayList<>();
    private final List<Reaction> reactions = new ArrayList<>();
    private final List<Steering> steerings = new ArrayList<>();
    private final List<Consumer<StringBuilder>> headings = new ArrayList<>();

    private Sketch(Scene scene) {
        this.scene = scene;
    }

    /** The presenter of whatever the declarations put in a new sketch; none if they put no shapes there. */
    public static Optional<Presenter> presenter(Scene scene, Consumer<Sketch> declarations) {
        var sketch = new Sketch(scene);
        declarations.accept(sketch);
        return sketch.shapes.isEmpty() ? Optional.empty() : Optional.of(sketch.new Showing());
    }

    /** Lays a floor of so many tiles, all of which the camera shows. Do this before walls and markings. */
    public void floor(int width, int height) {
        scene.terrain().reset(width, height, TileStyle.FLOOR);
    }

    /** Raises a rectangle of the floor's tiles, from its top left one. It only looks solid: rules do the stopping. */
    public void wall(int left, int top, int width, int height) {
        pave(left, top, width, height, TileStyle.WALL);
    }

    /** Marks a rectangle of the floor's tiles, from its top left one. */
    public void marking(int left, int top, int width, int height) {
        pave(left, top, width, height, MARKING);
    }

    /** Shows a white disc at each row's position. Positions and the radius are Q16.16. */
    public void discs(int[] x, int[] y, int radius) {
        shapes.add(new Shapes(scene.declare(Model.disc(Units.tiles(radius)), x.length), x, y, false));
    }

    /** Shows a box centred on each row's position, in the colour of the pilot of that number. All is Q16.16. */
    public void pilotBoxes(int[] x, int[] y, int width, int height) {
        Model box = Model.box(Units.tiles(width), Units.tiles(height));
        shapes.add(new Shapes(scene.declare(box, x.length), x, y, true));
    }

    /** Adds a line at the top of the screen, whose text the writer appends in every frame. */
    public void heading(Consumer<StringBuilder> writer) {
        headings.add(writer);
    }

    /** Beeps and throws sparks for each such event. Its source must be a pilot, and its first two values x and y. */
    public void sparks(EventType type, int hertz) {
        reactions.add(new Reaction(type, scene.declare(Sound.beep(hertz))));
    }

    /** Has the left and right keys, and the stick, move an axis. */
    public void steerX(Axis axis) {
        steerings.add((controller, intent) -> intent.set(axis, controller.axis(Action.LEFT, Action.RIGHT)));
    }

    /** Has the up and down keys, and the stick, move an axis. Down is positive. */
    public void steerY(Axis axis) {
        steerings.add((controller, intent) -> intent.set(axis, controller.axis(Action.UP, Action.DOWN)));
    }

    /** Holds a button down for as long as an action's key is. {@code Game.actions} must list the action. */
    public void bind(Action action, Button button) {
        steerings.add((controller, intent) -> intent.set(button, controller.isHeld(action)));
    }

    /** Sends a press each time that an action's key goes down. {@code Game.actions} must list the action. */
    public void bind(Action action, Press press) {
        steerings.add((controller, intent) -> {
            if (controller.wasPressed(action)) {
                intent.press(press);
            }
        });
    }

    private void pave(int left, int top, int width, int height, TileStyle style) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                scene.terrain().set(x, y, style);
            }
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // They are live columns, and never compared.
    private record Shapes(Batch<Model> batch, int[] x, int[] y, boolean arePilots) {}

    private record Reaction(EventType type, SoundCue sound) {}

    private interface Steering {
        void steer(Controller controller, Intent intent);
    }

    private final class Showing implements Presenter {
        @Override
        public void react(Events events, int event) {
            for (int i = 0; i < reactions.size(); i++) {
                if (reactions.get(i).type() == events.type(event)) {
                    int x = events.value(event, 0);
                    int y = events.value(event, 1);
                    int color = Colors.ofPilot(events.source(event));
                    scene.effects().burst(SPARKS, x, y, color);
                    scene.effects().ripple(RIPPLE_TILES, x, y, color);
                    reactions.get(i).sound().playAt(x, y);
                }
            }
        }

        @Override
        public void draw() {
            for (int i = 0; i < shapes.size(); i++) {
                draw(shapes.get(i));
            }
        }

        @Override
        public void compose(View view) {
            for (int i = 0; i < headings.size(); i++) {
                Line line = view.panel(Panel.Anchor.TOP).line(TextSize.TITLE);
                headings.get(i).accept(line.text());
            }
        }

        @Override
        public void steer(int pilot, Controller controller, Intent intent) {
            for (int i = 0; i < steerings.size(); i++) {
                steerings.get(i).steer(controller, intent);
            }
        }

        private void draw(Shapes kind) {
            for (int row = 0; row < kind.x().length; row++) {
                int color = kind.arePilots() ? Colors.ofPilot(row) : Colors.WHITE;
                var shape = kind.batch().add(row, kind.x()[row], kind.y()[row]).tint(color);
                scene.light(shape.x(), shape.y(), LIGHT_TILES, color, LIGHT_BRIGHTNESS);
            }
        }
    }
}
