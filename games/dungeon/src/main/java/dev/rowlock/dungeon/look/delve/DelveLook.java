package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.delve.Delve;
import dev.rowlock.dungeon.delve.Journey;
import dev.rowlock.dungeon.delve.Portals;
import dev.rowlock.dungeon.look.kit.ModeFacet;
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
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import dev.rowlock.sim.steering.Key;
import java.util.List;
import java.util.Optional;

/** Shows the hub and the floors. */
public final class DelveLook implements ModeFacet {
    static final Action RECALL = new Action("recall", "Leave the floor", Key.H, Key.PAD_SELECT);
    private static final Action MAP = new Action("map", "Zoom the map", Key.M, Key.PAD_NORTH);

    /** What it lets a player do. */
    public static final List<Action> ACTIONS = List.of(RECALL, MAP);

    private static final Burst WARP = new Burst(40, 7, 0.8f, 0.11f);

    private final World world;
    private final Delve delve;
    private final Journey journey;
    private final Scene scene;
    private final Sounds<Cue> sounds;
    private final Names names;
    private final Scenery scenery;
    private final StationFigures stations;
    private final PortalFigures portals;
    private final Chart chart;
    private final Notices notices;
    private final Trips trips;
    private int soundedSecond;

    /** Declares its models and sounds in the scene. */
    public DelveLook(World world, Delve delve, Scene scene, Senses senses) {
        this.world = world;
        this.delve = delve;
        this.scene = scene;
        journey = delve.journey;
        sounds = senses.sounds(Cue.class);
        names = new Names(world.stage(), delve);
        scenery = new Scenery(world, delve, scene);
        portals = new PortalFigures(world, delve, names, scene);
        stations = new StationFigures(world, delve, scene);
        chart = new Chart(world, delve, portals);
        trips = new Trips(world, delve, names);
        notices = new Notices(world, delve, names, portals, trips.latest);
    }

    @Override
    public void react(Events events, int event) {
        EventType type = events.type(event);
        if (type == delve.events.arrived) {
            sounds.of(events.value(event, 0) == Portals.HOME ? Cue.HOME : Cue.DESCEND)
                    .play();
        } else if (type == delve.events.leaving) {
            sounds.of(Cue.LEAVING).playAt(Place.x(events, event), Place.y(events, event));
        } else if (type == delve.events.escaped) {
            warp(Cue.ESCAPED, events.source(event), Place.x(events, event), Place.y(events, event));
        } else if (type == delve.events.droppedIn) {
            warp(Cue.DROPPED_IN, events.source(event), Place.x(events, event), Place.y(events, event));
        }
    }

    @Override
    public void drawPlace() {
        scenery.drawPlace();
    }

    @Override
    public void draw() {
        portals.draw();
        if (world.stage().isHub()) {
            stations.draw();
        }
        scenery.drawProps();
        int second = Words.secondsLeft(journey.departureTicks.get());
        if (second != soundedSecond && second > 0) {
            sounds.of(Cue.COUNTDOWN).play();
        }
        soundedSecond = second;
    }

    @Override
    public void compose(View view) {
        Panel panel = view.panel(Panel.Anchor.TOP_RIGHT).boxed();
        if (world.stage().isHub()) {
            showHub(panel, view.pilot());
            stations.prompt(view);
        } else {
            showFloor(panel, view.pilot());
            chart.compose(view);
        }
        notices.compose(view);
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        if (controller.wasPressed(RECALL)) {
            intent.press(delve.recall);
        }
        if (controller.wasPressed(MAP)) {
            chart.zoom(pilot);
        }
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        if (events.type(event) == delve.events.arrived) {
            int depth = events.value(event, 0);
            return Optional.of(new Moment(depth == Portals.HOME ? "Home" : "Floor " + depth, Colors.MUTED));
        }
        return events.type(event) == delve.events.escaped
                ? Optional.of(new Moment(world.roster().name(events.source(event)) + " left the floor", Palette.GOLD))
                : Optional.empty();
    }

    @Override
    public void keepScore() {
        trips.observe();
    }

    @Override
    public void keepScoreFrom(Presenter earlier) {
        if (earlier instanceof DelveLook same) {
            trips.copy(same.trips);
        }
    }

    @Override
    public Results results() {
        return trips.results();
    }

    private void warp(Cue cue, int pilot, int x, int y) {
        sounds.of(cue).playAt(x, y);
        scene.effects().burst(WARP, x, y, Colors.ofPilot(pilot));
        scene.effects().ripple(2.5f, x, y, Colors.ofPilot(pilot));
    }

    private void showHub(Panel panel, int pilot) {
        Line title = panel.line(TextSize.NORMAL, Hues.HUB.glow());
        title.text().append("Home");
        title.detail().append(delve.difficulty().name());
        panel.line(TextSize.SMALL, Colors.MUTED).text().append("Stand in a portal to go below");
        if (world.pilots().bestDepth[pilot] > 0) {
            Line best = panel.line(TextSize.SMALL, Colors.MUTED);
            best.text().append("Your deepest floor");
            best.detail().append(world.pilots().bestDepth[pilot]);
        }
    }

    private void showFloor(Panel panel, int pilot) {
        Line floor = panel.line(TextSize.NORMAL);
        floor.text().append("Floor ").append(world.stage().depth.get());
        Words.clock(floor.detail(), journey.ticks.get());
        if (journey.isBossDead()) {
            panel.line(TextSize.SMALL, Palette.GOLD).text().append("The portals are open");
        } else {
            panel.line(TextSize.SMALL, Colors.MUTED).text().append("Slay ").append(names.bossOf(journey.dungeon.get()));
        }
        if (world.pilots().isAlive(pilot)) {
            panel.line(TextSize.SMALL, Colors.MUTED).prompt(RECALL).detail().append("Leave");
        }
    }
}
