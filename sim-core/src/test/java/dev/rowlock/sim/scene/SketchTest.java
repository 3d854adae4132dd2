package dev.rowlock.sim.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Axis;
import dev.rowlock.sim.input.Button;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.InputLayout;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.input.Press;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.TileStyle;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SketchTest {
    private final int[] x = {Fixed.of(1), Fixed.of(2)};
    private final int[] y = {Fixed.of(3), Fixed.of(4)};
    private final Events events = new Events(4);

    @Test
    void aSketchWithNoShapesIsNoPresenter() {
        assertTrue(Director.of(scene -> Sketch.presenter(scene, sketch -> {})).isEmpty());
    }

    @Test
    void shapesAndTheHeadingFollowTheirColumns() {
        Director director = direct(sketch -> sketch.heading(text -> text.append(Fixed.floor(x[1]))));
        x[1] = Fixed.of(7);
        director.frame(0, 1, 0, events);

        var boxes = director.scene().models().get(0);
        assertEquals(7, boxes.x(1));
        assertEquals(4, boxes.y(1));
        assertEquals(Colors.ofPilot(1), boxes.tint(1));
        Line heading = director.scene().views().get(0).panels().get(0).lines().get(0);
        assertEquals("7", heading.text().toString());
    }

    @Test
    void aWallCoversItsRectangleAlone() {
        Terrain terrain = direct(sketch -> {
                    sketch.floor(4, 4);
                    sketch.wall(1, 2, 2, 1);
                })
                .scene()
                .terrain();

        assertEquals(TileStyle.WALL, terrain.get(2, 2));
        assertEquals(TileStyle.FLOOR, terrain.get(3, 2));
        assertEquals(TileStyle.FLOOR, terrain.get(2, 3));
    }

    @Test
    void onlyTheNamedEventThrowsSparks() {
        EventType hit = events.declare("hit").fixed("x").fixed("y");
        EventType other = events.declare("other");
        Director director = direct(sketch -> sketch.sparks(hit, 440));

        other.emit(0);
        director.frame(0, 1, 0, events);
        assertTrue(director.scene().sparks().isEmpty());

        hit.emit(0, x[0], y[0]);
        director.frame(0, 1, 0, events);
        assertFalse(director.scene().sparks().isEmpty());
    }

    @Test
    void keysMoveTheirAxes() {
        long[] inputs = new long[1];
        var layout = new InputLayout(inputs);
        Axis across = layout.axis("across", 2);
        Axis down = layout.axis("down", 2);
        Director director = direct(sketch -> {
            sketch.steerX(across);
            sketch.steerY(down);
        });
        var controller = new Controller(Action.MOVEMENT);
        controller.set(Action.RIGHT, 1);
        controller.set(Action.UP, 1);
        var intent = new Intent(null);

        director.presenter().steer(0, controller, intent);
        inputs[0] = intent.heldBits();

        assertEquals(Fixed.ONE, across.get(0));
        assertEquals(-Fixed.ONE, down.get(0));
    }

    @Test
    void aHeldKeyKeepsItsButtonDownButSendsItsPressOnce() {
        long[] inputs = new long[1];
        var layout = new InputLayout(inputs);
        Button shield = layout.button("shield");
        Press dash = layout.press("dash");
        var action = new Action("act", "Act", Key.SPACE);
        Presenter presenter = direct(sketch -> {
                    sketch.bind(action, shield);
                    sketch.bind(action, dash);
                })
                .presenter();
        var controller = new Controller(List.of(action));
        var intent = new Intent(new Intent.Actions() {
            @Override
            public boolean press(long bits) {
                inputs[0] |= bits;
                return true;
            }

            @Override
            public boolean send(Command command) {
                return false;
            }
        });
        var frames = new StringBuilder();

        for (int key : new int[] {0, 1, 1, 0}) {
            inputs[0] = 0;
            controller.set(action, key);
            presenter.steer(0, controller, intent);
            controller.endFrame();
            inputs[0] |= intent.heldBits();
            frames.append(shield.isHeld(0) ? 'S' : '-').append(dash.wasPressed(0) ? "D " : "- ");
        }

        assertEquals("-- SD S- -- ", frames.toString());
    }

    private Director direct(Consumer<Sketch> more) {
        Consumer<Sketch> boxes = sketch -> sketch.pilotBoxes(x, y, Fixed.ONE, Fixed.ONE);
        return Director.of(scene -> Sketch.presenter(scene, boxes.andThen(more)))
                .orElseThrow();
    }
}
