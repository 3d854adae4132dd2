package dev.rowlock.dungeon.look.loot;

import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.loot.ItemSpec;
import dev.rowlock.dungeon.loot.Loot;
import dev.rowlock.dungeon.loot.LootEvents.Balk;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows consumables and the four slots. */
public final class LootLook implements Facet {
    /** What it lets a player do. */
    public static final List<Action> ACTIONS =
            Stream.concat(Belt.SLOT_KEYS.stream(), Stream.of(Belt.DROP)).toList();

    private static final List<Balk> BALKS = List.of(Balk.values());
    private static final Burst GLINT = new Burst(8, 3, 0.45f, 0.07f);
    private static final Burst SURGE = new Burst(24, 5, 0.7f, 0.1f);
    private static final Burst SHOCK = new Burst(80, 18, 0.6f, 0.12f);

    private final World world;
    private final Loot loot;
    private final Scene scene;
    private final Senses senses;
    private final Sounds<Cue> sounds;
    private final List<ItemFace> faces;
    private final GroundFigures figures;
    private final Belt belt;

    /** Declares its models and sounds in the scene. */
    public LootLook(World world, Scene scene, Senses senses) {
        this.world = world;
        this.scene = scene;
        this.senses = senses;
        loot = world.loot();
        sounds = senses.sounds(Cue.class);
        faces = ItemFace.of(loot);
        figures = new GroundFigures(world, scene, faces);
        belt = new Belt(loot, scene, faces);
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        int source = events.source(event);
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        int kind = Place.after(events, event, 0);
        if (type == loot.events.appeared) {
            scene.effects().ripple(0.9f, x, y, faces.get(kind).color());
        } else if (type == loot.events.taken && !loot.items.kinds.get(kind).isGear()) {
            taken(Place.after(events, event, 1), kind, x, y);
        } else if (type == loot.events.used) {
            used(source, kind, x, y);
        } else if (type == loot.events.dropped) {
            sounds.of(Cue.DROP).playAt(x, y);
        } else if (type == loot.events.stashed) {
            sounds.playFor(source, Cue.STASH);
        } else if (type == loot.events.balked && scene.viewOf(source) != null) {
            sounds.of(Cue.BALK).play();
            belt.noteBalk(source, BALKS.get(events.value(event, 0)));
        }
    }

    @Override
    public void draw() {
        figures.draw();
    }

    @Override
    public void compose(View view) {
        if (world.pilots().isPresent(view.pilot())) {
            belt.compose(view);
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        belt.steer(pilot, controller, intent);
    }

    private void taken(int pilot, int kind, int x, int y) {
        ItemFace face = faces.get(kind);
        scene.effects().burst(GLINT, x, y, face.color());
        if (loot.items.kinds.get(kind).isUsedOnTouch()) {
            sounds.of(Cue.GLOBE).playAt(x, y);
            showBlast(pilot, kind, x, y);
        } else {
            sounds.of(face.shape() == ItemShape.TROPHY ? Cue.TROPHY : Cue.TAKE).playAt(x, y);
            belt.noteTaken(pilot, kind);
        }
    }

    private void used(int pilot, int kind, int x, int y) {
        ItemSpec item = loot.items.kinds.get(kind);
        scene.effects().burst(SURGE, x, y, faces.get(kind).color());
        scene.effects().ripple(1.6f, x, y, faces.get(kind).color());
        if (item.heal().isPresent() || item.isCure()) {
            sounds.of(Cue.DRINK).playAt(x, y);
        }
        if (item.boon().isPresent()) {
            sounds.of(Cue.BOON).playAt(x, y);
        }
        showBlast(pilot, kind, x, y);
    }

    private void showBlast(int pilot, int kind, int x, int y) {
        Optional<Blast> blast = loot.items.kinds.get(kind).blast();
        if (blast.isPresent()) {
            scene.effects().burst(SHOCK, x, y, faces.get(kind).color());
            scene.effects()
                    .ripple(
                            Units.tiles(blast.get().radius()),
                            x,
                            y,
                            faces.get(kind).color());
            sounds.of(Cue.BLAST).playAt(x, y);
            senses.shake(pilot, 0.7f);
        }
    }
}
