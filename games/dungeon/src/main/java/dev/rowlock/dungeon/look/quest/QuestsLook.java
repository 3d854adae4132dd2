package dev.rowlock.dungeon.look.quest;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Keys;
import dev.rowlock.dungeon.look.kit.Page;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.quest.Quests;
import dev.rowlock.dungeon.world.Campaign;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;

/** Shows people, quests, waypoints and the credits. */
public final class QuestsLook implements Facet {
    /** The colour of waypoints and messages. */
    static final int STORY = 0x7FD8FF;

    private static final Burst CHIME = new Burst(36, 6, 0.9f, 0.1f);

    private final World world;
    private final Delve delve;
    private final Quests quests;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final PeopleFigures people;
    private final Landmarks landmarks;
    private final Waystone waystone;
    private final Tracker tracker;
    private final Cinema cinema;
    private final Journal journal;
    private final Command interact;

    /** Declares its models and sounds in the scene. */
    public QuestsLook(World world, Campaign campaign, Scene scene, Senses senses) {
        this.world = world;
        this.scene = scene;
        delve = campaign.delve();
        quests = campaign.quests();
        sounds = senses.sounds(Cue.class);
        var wording = new Wording(world, campaign);
        people = new PeopleFigures(quests, scene);
        landmarks = new Landmarks(quests, scene);
        waystone = new Waystone(campaign, wording, scene);
        tracker = new Tracker(quests, world.stage(), wording, scene);
        cinema = new Cinema(quests, delve.portals, scene);
        journal = new Journal(campaign, wording);
        interact = quests.interact.newCommand();
    }

    @Override
    public List<Page> pages() {
        return List.of(journal);
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        int pilot = events.source(event);
        if (type == quests.talks.spoken) {
            sounds.playFor(pilot, Cue.VOICE);
        } else if (type == quests.events.taken) {
            sounds.playFor(pilot, Cue.TAKEN);
        } else if (type == quests.events.advanced) {
            sounds.playFor(pilot, events.value(event, 1) == 0 ? Cue.MET : Cue.ADVANCED);
        } else if (type == quests.events.completed) {
            tracker.announce(pilot, events.value(event, 0));
            chime(Cue.COMPLETED, world.pilots().x[pilot], world.pilots().y[pilot], Palette.GOLD);
        } else if (type == quests.events.activated) {
            chime(Cue.RELIC, Place.x(events, event), Place.y(events, event), Palette.GOLD);
        } else if (type == quests.waypoints.found) {
            chime(Cue.WAYPOINT, Place.x(events, event), Place.y(events, event), STORY);
        } else if (type == quests.waypoints.aim.aimed || type == delve.events.difficultyChosen) {
            chime(Cue.WAYSTONE, delve.hub.waystoneX(), delve.hub.waystoneY(), STORY);
        } else if (type == delve.events.arrived && delve.journey.cameViaCredits()) {
            sounds.of(Cue.CREDITS).play();
        }
    }

    @Override
    public void draw() {
        if (world.stage().isHub()) {
            people.draw();
            waystone.draw();
        } else {
            landmarks.draw();
        }
    }

    @Override
    public void compose(View view) {
        cinema.compose(view);
        tracker.compose(view);
        people.compose(view);
        waystone.compose(view);
        landmarks.compose(view);
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        if (controller.wasPressed(Keys.INTERACT) && quests.interact.hasUse(pilot)) {
            intent.send(interact);
        } else {
            waystone.steer(pilot, controller, intent);
        }
        if (quests.finale.isRolling(pilot)) {
            intent.release();
        }
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        if (events.type(event) != quests.events.completed) {
            return Optional.empty();
        }
        String title = quests.story.quest(events.value(event, 0)).spec().title();
        return Optional.of(new Moment(world.roster().name(events.source(event)) + " completed " + title, Palette.GOLD));
    }

    private void chime(Cue cue, int x, int y, int color) {
        sounds.of(cue).playAt(x, y);
        scene.effects().burst(CHIME, x, y, color);
        scene.effects().ripple(3.5f, x, y, color);
    }
}
