package dev.rowlock.dungeon.look.height;

import dev.rowlock.dungeon.height.Height;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;

/** Shows the land, jumps, pads and lava. */
public final class HeightLook implements Facet {
    private static final Action JUMP = new Action("jump", "Jump", Key.SPACE, Key.PAD_LEFT_THUMB);

    /** What it lets a player do. */
    public static final List<Action> ACTIONS = List.of(JUMP);

    /** Only a fall from above a jump's height shakes the camera. In tiles a second. */
    private static final int HARD_LANDING = Fixed.of(11);

    private static final int DUST_COLOR = 0x9AA4C0;
    private static final Burst DUST = new Burst(6, 2.5f, 0.3f, 0.07f);
    private static final Burst SPRAY = new Burst(18, 5, 0.5f, 0.09f);

    private final Height height;
    private final Scene scene;
    private final Senses senses;
    private final Sounds<Cue> sounds;
    private final Drape drape;

    /** Declares its models and sounds in the scene. */
    public HeightLook(World world, Scene scene, Senses senses) {
        this.scene = scene;
        this.senses = senses;
        height = world.height();
        sounds = senses.sounds(Cue.class);
        drape = new Drape(world.stage().land, scene);
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        if (type == height.jumped) {
            show(events, event, Cue.JUMP, DUST, DUST_COLOR);
        } else if (type == height.burned) {
            show(events, event, Cue.BURN, SPRAY, Drape.EMBER);
        } else if (type == height.thrown) {
            show(events, event, Cue.PAD, SPRAY, Drape.SPRING);
            ripple(events, event, Drape.SPRING);
        } else if (type == height.landed) {
            show(events, event, Cue.LAND, DUST, DUST_COLOR);
            if (Place.after(events, event, 1) > HARD_LANDING) {
                ripple(events, event, DUST_COLOR);
                senses.shake(events.source(event), 0.4f);
            }
        }
    }

    @Override
    public void draw() {
        drape.draw();
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        if (controller.wasPressed(JUMP)) {
            intent.press(height.jump);
        }
    }

    private void show(Events events, int event, Cue cue, Burst burst, int color) {
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        sounds.of(cue).playAt(x, y);
        scene.effects().at(Place.after(events, event, 0)).burst(burst, x, y, color);
    }

    private void ripple(Events events, int event, int color) {
        scene.effects()
                .at(Place.after(events, event, 0))
                .ripple(1.4f, Place.x(events, event), Place.y(events, event), color);
    }
}
