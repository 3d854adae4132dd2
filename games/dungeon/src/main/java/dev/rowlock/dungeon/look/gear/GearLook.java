package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.gear.Gear;
import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.stream.Stream;

/** Shows gear, the inventory and the stash. */
public final class GearLook implements Facet {
    /** What it lets a player do. */
    public static final List<Action> ACTIONS =
            Stream.concat(Stream.of(Keys.MENU), QuickbarHud.KEYS.stream()).toList();

    private static final Burst GLINT = new Burst(8, 3, 0.45f, 0.07f);
    private static final Burst FANFARE = new Burst(48, 7, 0.9f, 0.11f);
    private static final float NOTE_SECONDS = 3;

    private final World world;
    private final Gear gear;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final Appraiser appraiser;
    private final GearFigures figures;
    private final QuickbarHud quickbar;
    private final StashMenu stash;
    private final Afterglow noted;
    private final Afterglow salvaged;
    /** What each pilot last picked up. */
    private final int[] notedKind = new int[Pilots.SEATS], notedRarity = new int[Pilots.SEATS];

    /** Declares its models and sounds in the scene. */
    public GearLook(World world, Campaign campaign, Scene scene, Senses senses) {
        this.world = world;
        this.scene = scene;
        gear = campaign.gear();
        sounds = senses.sounds(Cue.class);
        appraiser = new Appraiser(world, gear);
        figures = new GearFigures(world, gear, scene, appraiser);
        quickbar = new QuickbarHud(gear, world.arsenal().guns, appraiser);
        stash = new StashMenu(world, gear, scene, appraiser);
        noted = new Afterglow(scene, NOTE_SECONDS);
        salvaged = new Afterglow(scene, 0.1f);
    }

    @Override
    public List<Page> pages() {
        return List.of(
                new InventoryPage(gear, appraiser),
                new ToolsPage(gear, appraiser),
                new StatsPage(world.pilots(), gear.outfit, appraiser.statLines));
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        int source = events.source(event);
        if (type == gear.events.found) {
            Lustre lustre = sparkle(events, event);
            sounds.of(lustre.sound).playAt(Place.x(events, event), Place.y(events, event));
            if (lustre.isPrize()) {
                scene.effects().burst(FANFARE, Place.x(events, event), Place.y(events, event), lustre.color);
                scene.effects().ripple(3, Place.x(events, event), Place.y(events, event), lustre.color);
            }
        } else if (type == gear.events.packed) {
            sparkle(events, event);
            sounds.playFor(source, Cue.PACK);
            notedRarity[source] = Place.after(events, event, 0);
            notedKind[source] = Place.after(events, event, 1);
            noted.start(source);
        } else if (type == gear.events.changed) {
            sounds.playFor(source, Cue.WEAR);
        } else if (type == gear.events.salvaged && salvaged.left(source) == 0) {
            sparkle(events, event);
            sounds.playFor(source, Cue.SALVAGE);
            salvaged.start(source);
        }
    }

    @Override
    public void draw() {
        figures.draw();
    }

    @Override
    public void compose(View view) {
        int pilot = view.pilot();
        if (!world.pilots().isPresent(pilot)) {
            return;
        }
        quickbar.compose(view);
        stash.compose(view);
        if (noted.left(pilot) > 0) {
            Panel note = view.panel(Panel.Anchor.BOTTOM_RIGHT).boxed().faded(noted.opacity(pilot));
            Lustre lustre = Lustre.ALL.get(notedRarity[pilot]);
            note.line(TextSize.SMALL, lustre.color)
                    .prompt(Keys.MENU)
                    .text()
                    .append(lustre.title)
                    .append(' ')
                    .append(appraiser.face(notedKind[pilot]).name());
        }
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        quickbar.steer(controller, intent);
        stash.steer(pilot, controller, intent);
    }

    /** Glints at the place of an event, in the colour of its rarity, which it returns. */
    private Lustre sparkle(Events events, int event) {
        Lustre lustre = Lustre.ALL.get(Place.after(events, event, 0));
        scene.effects().burst(GLINT, Place.x(events, event), Place.y(events, event), lustre.color);
        return lustre;
    }
}
