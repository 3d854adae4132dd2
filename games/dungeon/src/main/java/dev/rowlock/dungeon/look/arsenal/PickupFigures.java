package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.crystal.Crystals;
import dev.rowlock.dungeon.crystal.Pickups;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.reward.Experience;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;

/** Shows crystals and nukes, and what comes of taking them. */
final class PickupFigures implements Facet {
    static final int CRYSTAL_COLOR = 0x5FF2E0;

    private static final Model CRYSTAL = new ModelBuilder()
            .add(Part.of(Outline.polygon(4, 0.07), 0.15, 0.35)
                    .tapered(2.4)
                    .glowing(0.5)
                    .spinning(0.5))
            .add(Part.of(Outline.polygon(4, 0.17), 0.35, 0.68)
                    .tapered(0)
                    .glowing(0.8)
                    .spinning(0.5))
            .build('^');

    private static final Model NUKE = new ModelBuilder()
            .add(Part.of(Outline.polygon(12, 0.48), 0.1, 0.4).tapered(0.9).colored(0x2A2D3C))
            .around(
                    3,
                    Part.of(Outline.of(0.1, -0.04, 0.38, -0.19, 0.42, 0, 0.38, 0.19, 0.1, 0.04), 0.4, 0.46)
                            .glowing(1)
                            .spinning(0.3))
            .add(Part.of(Outline.polygon(8, 0.07), 0.4, 0.5).glowing(1))
            .build('!');

    private static final Burst GLINT = new Burst(5, 3, 0.3f, 0.06f);
    private static final Burst SHOWER = new Burst(70, 14, 1.2f, 0.12f);
    private static final Burst FIRESTORM = new Burst(200, 34, 1.1f, 0.17f);
    private static final int SHRINK_TICKS = 2 * Ticks.PER_SECOND;
    private static final int NUKE_RIPPLES = 4;

    private final Pilots pilots;
    private final Crystals crystals;
    private final Scene scene;
    private final Senses senses;
    private final Sounds<Cue> sounds;
    private final Rumbles rumbles;
    private final Batch<Model> gems;
    private final Batch<Model> nukes;

    PickupFigures(World world, Scene scene, Senses senses, Sounds<Cue> sounds, Rumbles rumbles) {
        pilots = world.pilots();
        crystals = world.arsenal().crystals;
        this.scene = scene;
        this.senses = senses;
        this.sounds = sounds;
        this.rumbles = rumbles;
        gems = scene.declare(CRYSTAL, crystals.pickups.capacity()).showing("pickups");
        nukes = scene.declare(NUKE, crystals.pickups.capacity()).showing("pickups");
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        if (type == crystals.collected) {
            scene.effects().burst(GLINT, Place.x(events, event), Place.y(events, event), CRYSTAL_COLOR);
            sounds.of(Cue.CRYSTAL).playAt(Place.x(events, event), Place.y(events, event));
        } else if (type == crystals.levelled) {
            int pilot = events.source(event);
            scene.effects().at(pilots.z[pilot]).ripple(2, pilots.x[pilot], pilots.y[pilot], CRYSTAL_COLOR);
            sounds.of(Cue.WEAPON_LEVEL).play();
        } else if (type == crystals.evolved) {
            int pilot = events.source(event);
            scene.effects().at(pilots.z[pilot]).burst(SHOWER, pilots.x[pilot], pilots.y[pilot], CRYSTAL_COLOR);
            scene.effects().at(pilots.z[pilot]).ripple(5, pilots.x[pilot], pilots.y[pilot], Palette.GOLD);
            sounds.of(Cue.EVOLVE).play();
            senses.rumble(pilot, rumbles.evolve());
        } else if (type == crystals.nuked) {
            explode(Place.x(events, event), Place.y(events, event));
        }
    }

    @Override
    public void draw() {
        Pickups pickups = crystals.pickups;
        for (int pickup = 0; pickup < pickups.size(); pickup++) {
            boolean isNuke = pickups.worth[pickup] == Pickups.NUKE;
            float freshness = Math.min((float) pickups.ticksLeft[pickup] / SHRINK_TICKS, 1);
            var figure = (isNuke ? nukes : gems)
                    .add(pickups.id[pickup], pickups.x[pickup], pickups.y[pickup])
                    .scale(freshness * (pickups.worth[pickup] > 1 ? 2.2f : 1))
                    .tint(isNuke ? Palette.GOLD : CRYSTAL_COLOR)
                    .row(pickup);
            if (isNuke) {
                float wave = (float) (scene.seconds() % 1);
                scene.light(figure.x(), figure.y(), 4, Palette.GOLD, 0.6f * freshness);
                scene.ring(figure.x(), figure.y(), 0.5f + wave, 0.06f, Palette.GOLD, freshness * (1 - wave));
            }
        }
    }

    private void explode(int x, int y) {
        float reach = Units.tiles(Experience.reach(pilots.spec));
        for (int ripple = 1; ripple <= NUKE_RIPPLES; ripple++) {
            scene.effects().ripple(reach * ripple / NUKE_RIPPLES, x, y, Palette.GOLD);
        }
        scene.effects().burst(FIRESTORM, x, y, Palette.GOLD);
        sounds.of(Cue.NUKE).play();
        senses.joltEveryone(1, rumbles.nuke());
    }
}
