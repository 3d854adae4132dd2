package dev.rowlock.dungeon.look.pilot;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.pilot.Controls;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows the pilots, follows them with the cameras, and steers them. */
public final class PilotLook implements Facet {
    /** What it lets a player do. */
    public static final List<Action> ACTIONS = Stream.concat(
                    Action.MOVEMENT.stream(), Stream.of(Keys.FIRE, Keys.DASH, Keys.INTERACT))
            .toList();

    private static final float HEAVY_SHARE_OF_HEALTH = 0.12f;
    private static final Burst WOUND = new Burst(12, 8, 0.45f, 0.09f);
    private static final Burst WRECKAGE = new Burst(70, 14, 1.1f, 0.14f);

    private final World world;
    private final Scene scene;
    private final Senses senses;
    private final Sounds<Cue> sounds;
    private final Rumbles rumbles = Rumbles.load();
    private final PilotFigures figures;
    private final Hindrances hindrances;
    private final Chase chase;
    private final Nerves nerves;
    private final Hud hud;

    /** Declares its models and sounds in the scene. */
    public PilotLook(World world, Scene scene, Senses senses) {
        this.world = world;
        this.scene = scene;
        this.senses = senses;
        sounds = senses.sounds(Cue.class);
        figures = new PilotFigures(world, scene);
        chase = new Chase(world, figures, scene);
        nerves = new Nerves(world, sounds, rumbles);
        hindrances = new Hindrances(world.pilots(), scene);
        hud = new Hud(world, hindrances);
    }

    @Override
    public void react(Events events, int event) {
        GameEvents kinds = world.events();
        EventType type = events.type(event);
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        if (type == kinds.hurt) {
            hurt(Place.after(events, event, 0), Place.after(events, event, 1), x, y);
        } else if (type == kinds.dash) {
            sounds.of(Cue.DASH).playAt(x, y);
            senses.rumble(events.source(event), rumbles.dash());
        } else if (type == kinds.down) {
            down(events.source(event), x, y);
        }
    }

    @Override
    public void draw() {
        figures.draw();
        hindrances.draw();
    }

    @Override
    public void compose(View view) {
        chase.aim(view);
        nerves.feel(view);
        hud.compose(view);
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        Controls controls = world.controls();
        intent.set(controls.moveX, controller.axis(Action.LEFT, Action.RIGHT));
        intent.set(controls.moveY, controller.axis(Action.UP, Action.DOWN));
        intent.set(controls.aim, controller.aimFrom(world.pilots().x[pilot], world.pilots().y[pilot]));
        intent.set(controls.fire, controller.isHeld(Keys.FIRE));
        if (controller.wasPressed(Keys.DASH)) {
            intent.press(controls.dash);
        }
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        return events.type(event) == world.events().down
                ? Optional.of(new Moment(world.roster().name(events.source(event)) + " went down", Palette.DANGER))
                : Optional.empty();
    }

    private void hurt(int pilot, int damage, int x, int y) {
        int z = world.pilots().z[pilot];
        scene.effects().at(z).burst(WOUND, x, y, Palette.DANGER);
        View view = scene.viewOf(pilot);
        if (view != null) {
            boolean isHeavy = damage >= HEAVY_SHARE_OF_HEALTH * world.pilots().maxHp(pilot);
            scene.effects().at(z).number(-damage, isHeavy ? TextSize.LARGE : TextSize.NORMAL, x, y, Palette.DANGER);
            sounds.of(Cue.HURT).play();
            view.redden(isHeavy ? 0.85f : 0.55f);
            view.camera().shake(isHeavy ? 0.75f : 0.55f);
            view.motors().play(isHeavy ? rumbles.heavyHit() : rumbles.hit());
        }
    }

    private void down(int pilot, int x, int y) {
        int z = world.pilots().z[pilot];
        scene.effects().at(z).burst(WRECKAGE, x, y, Colors.ofPilot(pilot));
        scene.effects().at(z).ripple(4, x, y, Colors.ofPilot(pilot));
        sounds.of(Cue.DOWN).play();
        senses.shake(pilot, 1);
        senses.rumble(pilot, rumbles.down());
    }
}
