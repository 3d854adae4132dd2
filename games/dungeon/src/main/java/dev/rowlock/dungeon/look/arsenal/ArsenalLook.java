package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.crystal.Crystals;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;

/** Shows weapons, what they do, loadouts and cards. */
public final class ArsenalLook implements Facet {
    /** What it lets a player do. */
    public static final List<Action> ACTIONS = List.of(WeaponHud.RELOAD, WeaponHud.SWITCH, LoadoutMenu.OPEN);

    private final World world;
    private final ShotFigures shots;
    private final CardTable cards;
    private final LoadoutMenu loadout;
    private final Facet[] parts;

    /** Declares its models and sounds in the scene. */
    public ArsenalLook(World world, Scene scene, Senses senses) {
        this.world = world;
        Sounds<Cue> sounds = senses.sounds(Cue.class);
        Rumbles rumbles = Rumbles.load();
        List<WeaponFace> faces = WeaponFace.of(world.arsenal().armoury.weapons);
        cards = new CardTable(world, scene);
        shots = new ShotFigures(world.arsenal(), world.stage().land, scene);
        loadout = new LoadoutMenu(world, scene, faces, cards);
        parts = new Facet[] {
            new Gunfire(world, scene, senses, sounds, rumbles, faces),
            new Impacts(world, scene, senses, sounds, rumbles),
            new PickupFigures(world, scene, senses, sounds, rumbles),
            loadout,
            new WeaponHud(world, faces)
        };
    }

    @Override
    public void react(Events events, int event) {
        for (Facet part : parts) {
            part.react(events, event);
        }
    }

    @Override
    public void draw() {
        shots.draw();
        for (Facet part : parts) {
            part.draw();
        }
    }

    @Override
    public void compose(View view) {
        if (!loadout.isOpen(view.pilot())) {
            cards.compose(view);
        }
        for (Facet part : parts) {
            part.compose(view);
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        if (!loadout.isOpen(pilot)) {
            cards.steer(pilot, controller, intent);
        }
        for (Facet part : parts) {
            part.steer(pilot, controller, intent);
        }
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        EventType type = events.type(event);
        Crystals crystals = world.arsenal().crystals;
        if (type == world.events().levelUp) {
            return momentOf(events.source(event), " reached level " + events.value(event, 0));
        } else if (type == crystals.evolved) {
            return momentOf(events.source(event), "'s weapons evolved");
        } else if (type == crystals.nuked) {
            return momentOf(Place.after(events, event, 0), " set off a nuke");
        }
        return Optional.empty();
    }

    private Optional<Moment> momentOf(int pilot, String deed) {
        return Optional.of(new Moment(world.roster().name(pilot) + deed, Colors.ofPilot(pilot)));
    }
}
