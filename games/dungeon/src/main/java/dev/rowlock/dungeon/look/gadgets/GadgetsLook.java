package dev.rowlock.dungeon.look.gadgets;

import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.drone.DroneEvents;
import dev.rowlock.dungeon.drone.Drones;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.Optional;

/** Shows drones, webs and the choice of hull. */
public final class GadgetsLook implements Facet {
    private static final Action LAUNCH = new Action("launchDrone", "Launch drone", Key.G, Key.PAD_SHIFT_RIGHT_TRIGGER);

    /** What it lets a player do. */
    public static final List<Action> ACTIONS = List.of(LAUNCH, BayMenu.OPEN);

    private static final Burst CHIPS = new Burst(4, 5, 0.3f, 0.06f);
    private static final Burst SCRAP = new Burst(18, 6, 0.6f, 0.09f);
    private static final Burst SHOCK = new Burst(80, 17, 0.6f, 0.12f);

    private final World world;
    private final Drones drones;
    private final Scene scene;
    private final Senses senses;
    private final Sounds<Cue> sounds;
    private final Rumbles rumbles = Rumbles.load();
    private final List<DroneFace> faces;
    private final DroneFigures figures;
    private final Frost frost;
    private final BayMenu bay;

    /** Declares its models and sounds in the scene. */
    public GadgetsLook(World world, Scene scene, Senses senses) {
        this.world = world;
        this.scene = scene;
        this.senses = senses;
        drones = world.drones();
        sounds = senses.sounds(Cue.class);
        faces = DroneFace.of(drones.bays.kinds);
        figures = new DroneFigures(drones, scene, faces);
        frost = new Frost(world.enemies(), scene);
        bay = new BayMenu(world, scene, faces);
    }

    @Override
    public void react(Events events, int event) {
        DroneEvents kinds = drones.events;
        EventType type = events.type(event);
        int source = events.source(event);
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        if (type == kinds.launched) {
            sounds.of(Cue.LAUNCH).playAt(x, y);
            senses.rumble(source, rumbles.decoy());
        } else if (type == kinds.struck) {
            figures.flash(source);
            scene.effects().burst(CHIPS, x, y, Colors.ofPilot(source));
            sounds.of(Cue.STRUCK).playAt(x, y);
        } else if (type == kinds.ended) {
            ended(source, Place.after(events, event, 0), x, y);
        } else if (type == kinds.froze) {
            scene.effects().burst(CHIPS, x, y, DroneFace.FROST);
            sounds.of(Cue.FREEZE).playAt(x, y);
        } else if (type == kinds.charged) {
            sounds.playFor(source, Cue.CHARGED);
        } else if (type == kinds.balked) {
            sounds.playFor(source, Cue.BALK);
        } else if (type == kinds.swapped || type == world.hulls().refitted) {
            sounds.playFor(source, Cue.REFIT);
        }
    }

    @Override
    public void draw() {
        figures.draw();
        frost.draw();
    }

    @Override
    public void compose(View view) {
        if (world.pilots().isPresent(view.pilot())) {
            showCharge(view.panel(Panel.Anchor.TOP_LEFT).boxed(), view.pilot());
            bay.compose(view);
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        if (controller.wasPressed(LAUNCH)) {
            intent.press(drones.launch);
        }
        bay.steer(pilot, controller, intent);
    }

    private void showCharge(Panel panel, int pilot) {
        DroneFace face = faces.get(drones.bays.kind[pilot]);
        int ticksLeft = drones.bays.chargeTicksLeft[pilot];
        float charge = 1 - (float) ticksLeft / drones.bays.spec(pilot).chargeTicks();
        int color = drones.canLaunch(pilot) ? Colors.mix(face.color(), 0, 0.4f) : Palette.EMPTY;
        Line bar = panel.bar(TextSize.SMALL, color, charge, 15).prompt(LAUNCH);
        bar.text().append(face.name());
        if (drones.squadron.isOut(pilot)) {
            bar.detail().append("out");
        } else if (ticksLeft > 0) {
            bar.detail().append(Words.secondsLeft(ticksLeft)).append(" s");
        } else if (drones.canLaunch(pilot)) {
            bar.detail().append("ready");
        }
    }

    private void ended(int pilot, int kind, int x, int y) {
        int color = faces.get(kind).color();
        Optional<Blast> blast = drones.bays.kinds.get(kind).blast();
        scene.effects().burst(blast.isPresent() ? SHOCK : SCRAP, x, y, color);
        sounds.of(blast.isPresent() ? Cue.BLAST : Cue.FOLD).playAt(x, y);
        if (blast.isPresent()) {
            scene.effects().ripple(Units.tiles(blast.get().radius()), x, y, color);
            senses.shake(pilot, 0.6f);
        }
    }
}
