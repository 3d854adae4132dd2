package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Results;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.View;
import dev.rowlock.sim.steering.Action;
import dev.rowlock.sim.steering.Controller;
import java.util.List;
import java.util.Optional;

/** Shows the dungeon, by putting the pieces of this package in order. */
public final class DungeonPresenter implements Presenter {
    /** What a player can do. */
    public static final List<Action> ACTIONS = Keymap.ACTIONS;

    private static final int BOSS_KIND = 2;

    private final World world;
    private final List<String> enemyNames;
    private final Keymap keymap;
    private final Scenery scenery;
    private final EnemyFigures enemies;
    private final PilotFigures pilots;
    private final Tracers tracers;
    private final Reactions reactions;
    private final Chase chase;
    private final Nerves nerves;
    private final Hud hud;
    private final Notices notices;
    private final ControlsHint hint;
    private final BestRun bestRun;

    /** Declares the game's models and sounds in the scene. */
    public DungeonPresenter(World world, Scene scene) {
        this.world = world;
        var senses = new Senses(Feel.load(), scene);
        List<CardFace> faces = CardFace.of(world.hands().upgrades);
        enemyNames = Words.titles(world.enemies().kinds.ids());
        keymap = new Keymap(world);
        scenery = new Scenery(world, scene);
        enemies = new EnemyFigures(world, scene);
        pilots = new PilotFigures(world, scene);
        tracers = new Tracers(world, scene);
        reactions = new Reactions(world, scene, senses, enemies);
        chase = new Chase(world.pilots(), pilots, scene);
        nerves = new Nerves(world, senses, enemies);
        hud = new Hud(world, faces, enemyNames);
        notices = new Notices(world, faces, enemyNames);
        hint = new ControlsHint(world.pilots(), scene);
        bestRun = new BestRun(world);
    }

    @Override
    public void react(Events events, int event) {
        reactions.react(events, event);
    }

    @Override
    public void draw() {
        scenery.drawArena();
        pilots.draw();
        enemies.draw();
        tracers.draw();
        scenery.drawBeacons();
    }

    @Override
    public void keepScore() {
        bestRun.observe();
    }

    @Override
    public void compose(View view) {
        chase.aim(view);
        nerves.feel(view);
        hud.compose(view);
        notices.compose(view);
        hint.compose(view);
    }

    @Override
    public void steer(int pilot, Controller controller, Intent intent) {
        hint.noteSteering(pilot);
        keymap.steer(pilot, controller, intent);
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        GameEvents kinds = world.events();
        EventType type = events.type(event);
        int source = events.source(event);
        if (type == kinds.levelUp) {
            return moment(
                    world.roster().name(source) + " reached level " + events.value(event, 0), Colors.ofPilot(source));
        } else if (type == kinds.down) {
            return moment(world.roster().name(source) + " went down", Palette.DANGER);
        } else if (type == kinds.bossArrived) {
            return moment("The " + enemyNames.get(events.value(event, BOSS_KIND)) + " arrived", Palette.EXPERIENCE);
        } else if (type == kinds.bossSlain) {
            return moment("The " + enemyNames.get(events.value(event, BOSS_KIND)) + " was slain", Palette.GOLD);
        } else if (type == kinds.runStarted) {
            return moment("Run " + source + " began", Colors.MUTED);
        }
        return Optional.empty();
    }

    @Override
    public String holdBanner(String hold, int pilot) {
        return world.hands().isChoosing(pilot) ? "" : "Waiting for the others to choose an upgrade";
    }

    @Override
    public Results results() {
        return bestRun.results();
    }

    private static Optional<Moment> moment(String label, int color) {
        return Optional.of(new Moment(label, color));
    }
}
