package dev.rowlock.dungeon.look.pet;

import dev.rowlock.dungeon.look.foes.Skins;
import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.pet.Menageries;
import dev.rowlock.dungeon.pet.Pets;
import dev.rowlock.dungeon.pet.Strays;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows pets as small, pale copies of enemies, each in a ring of its pilot's colour so that none passes for a threat. */
public final class PetsLook implements Facet {
    private static final float SIZE = 0.23f;
    private static final float PALENESS = 0.3f;
    private static final int CHARM = 0x9FF5FF;
    private static final Burst CONFETTI = new Burst(50, 6, 1.1f, 0.08f);

    private final World world;
    private final Pets pets;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final List<String> names;
    private final List<Skins.Skin> skins;
    private final List<Batch<Model>> batches;
    private final List<Heel> heels =
            Stream.generate(Heel::new).limit(Pilots.SEATS).toList();
    private final Afterglow news;
    private final int[] newest = new int[Pilots.SEATS];

    /** Declares its models and sounds in the scene. */
    public PetsLook(World world, Campaign campaign, Scene scene, Senses senses) {
        this.world = world;
        this.scene = scene;
        pets = campaign.pets();
        sounds = senses.sounds(Cue.class);
        names = Words.titles(world.enemies().kinds.ids());
        skins = world.enemies().kinds.ids().stream().map(Skins::skinOf).toList();
        batches = skins.stream()
                .map(skin -> scene.declare(skin.model(), Pilots.SEATS + pets.strays.capacity()))
                .toList();
        news = new Afterglow(scene, 4);
    }

    @Override
    public List<Page> pages() {
        return List.of(new MenageriePage(world.enemies(), pets, names, skins));
    }

    @Override
    public void react(Events events, int event) {
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        if (events.type(event) == pets.appeared) {
            scene.effects().ripple(5, x, y, CHARM);
            sounds.of(Cue.APPEARED).playAt(x, y);
        } else if (events.type(event) == pets.adopted) {
            int pilot = Place.after(events, event, 1);
            newest[pilot] = Place.after(events, event, 0);
            news.start(pilot);
            scene.effects().burst(CONFETTI, x, y, Colors.ofPilot(pilot));
            sounds.of(Cue.ADOPTED).playAt(x, y);
        }
    }

    @Override
    public void draw() {
        for (int stray = 0; stray < pets.strays.size(); stray++) {
            drawStray(stray, pets.strays.kind[stray]);
        }
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pets.menageries.follower[pilot] != Menageries.NONE
                    && world.pilots().isAlive(pilot)) {
                drawFollower(pilot, pets.menageries.follower[pilot]);
            }
        }
    }

    @Override
    public void compose(View view) {
        if (news.left(view.pilot()) > 0) {
            view.panel(Panel.Anchor.CENTRE)
                    .faded(news.opacity(view.pilot()))
                    .line(TextSize.NORMAL, CHARM)
                    .text()
                    .append("Mini ")
                    .append(names.get(newest[view.pilot()]))
                    .append(" joins your menagerie");
        }
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        return events.type(event) == pets.adopted
                ? Optional.of(new Moment(world.roster().name(Place.after(events, event, 1)) + " found a pet", CHARM))
                : Optional.empty();
    }

    private void drawStray(int stray, int kind) {
        Strays strays = pets.strays;
        var figure = batches.get(kind)
                .add(Pilots.SEATS + strays.id[stray], strays.x[stray], strays.y[stray])
                .facing((int) (scene.seconds() % 4 * Fixed.QUARTER_TURN))
                .scale(SIZE * (1.1f + 0.1f * bounce(stray)))
                .tint(tintOf(kind));
        scene.ring(figure.x(), figure.y(), 0.6f, 0.07f, CHARM, 0.9f);
        scene.light(figure.x(), figure.y(), 3, CHARM, 0.6f);
        scene.label(figure.x(), figure.y(), 1, TextSize.SMALL, CHARM)
                .text()
                .append("Mini ")
                .append(names.get(kind));
    }

    private void drawFollower(int pilot, int kind) {
        Heel heel = heels.get(pilot);
        heel.follow(world.map(), world.pilots().x[pilot], world.pilots().y[pilot], scene.elapsedSeconds());
        var figure = batches.get(kind)
                .add(pilot, heel.x(), heel.y())
                .at(world.stage().land.footing(heel.x(), heel.y(), world.pilots().z[pilot]))
                .facing(heel.facing())
                .scale(SIZE * (1 + (0.04f + 0.12f * heel.haste()) * bounce(pilot)))
                .tint(tintOf(kind));
        scene.ring(figure.x(), figure.y(), 0.4f, 0.04f, Colors.ofPilot(pilot), 0.7f)
                .at(figure.elevation());
    }

    private int tintOf(int kind) {
        return Colors.mix(skins.get(kind).color(), Colors.WHITE, PALENESS);
    }

    private float bounce(int phase) {
        return (float) Math.sin(9 * scene.seconds() + phase);
    }
}
