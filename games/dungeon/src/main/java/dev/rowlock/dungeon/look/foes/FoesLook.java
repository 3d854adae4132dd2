package dev.rowlock.dungeon.look.foes;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Mark;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.look.kit.Facet;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Place;
import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.dungeon.look.kit.Sounds;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Moment;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.View;
import java.util.List;
import java.util.Optional;

/** Shows the enemies and their attacks. */
public final class FoesLook implements Facet {
    private static final int MAX_BOSS_BARS = 2;
    private static final Burst BOSS_DEATH = new Burst(220, 30, 1.8f, 0.2f);

    private final World world;
    private final Scene scene;
    private final Senses senses;
    private final Sounds<Cue> sounds;
    private final Rumbles rumbles = Rumbles.load();
    private final List<String> enemyNames;
    private final EnemyFigures figures;
    private final Tracers tracers;
    private final GroundSigns signs;
    private final Deeds deeds;
    private final Voices voices;
    private final boolean[] wasBossWindingUp = new boolean[Pilots.SEATS];

    /** Declares its models and sounds in the scene. */
    public FoesLook(World world, Scene scene, Senses senses) {
        this.world = world;
        this.scene = scene;
        this.senses = senses;
        sounds = senses.sounds(Cue.class);
        enemyNames = Words.titles(world.enemies().kinds.ids());
        figures = new EnemyFigures(world, scene);
        tracers = new Tracers(world, scene, figures);
        signs = new GroundSigns(world, scene);
        deeds = new Deeds(world.foes(), scene.effects(), sounds, figures);
        voices = new Voices(world.enemies().kinds.ids(), scene);
    }

    /** The colour of each kind of enemy. */
    public static List<Integer> colorsOf(World world) {
        return world.enemies().kinds.ids().stream()
                .map(id -> Skins.skinOf(id).color())
                .toList();
    }

    @Override
    public void react(Events events, int event) {
        GameEvents kinds = world.events();
        EventType type = events.type(event);
        int x = Place.x(events, event);
        int y = Place.y(events, event);
        if (type == kinds.volley) {
            voices.of(Place.after(events, event, 0)).shot().playAt(x, y);
        } else if (type == kinds.kill) {
            voices.of(Place.after(events, event, 1)).dying().playAt(x, y);
        } else if (type == world.foes().minds.vigil.roused) {
            figures.startle(events.source(event));
            voices.of(Place.after(events, event, 0)).waking().playAt(x, y);
        } else if (type == world.foes().phases.changed) {
            scene.effects().ripple(9, x, y, figures.colorOf(Place.after(events, event, 0)));
            sounds.of(Cue.BOSS_PHASE).play();
            senses.joltEveryone(0.5f, rumbles.bossWindUp());
        } else if (type == kinds.hit) {
            figures.strike(Place.after(events, event, 1));
        } else if (type == kinds.poison) {
            figures.poison(Place.after(events, event, 1));
        } else if (type == kinds.bossArrived) {
            scene.effects().ripple(9, x, y, Palette.DANGER);
            sounds.of(Cue.BOSS_ARRIVED).play();
            senses.joltEveryone(0.7f, rumbles.bossWindUp());
        } else if (type == kinds.bossSlain) {
            scene.effects().burst(BOSS_DEATH, x, y, Palette.GOLD);
            scene.effects().ripple(14, x, y, Palette.GOLD);
            sounds.of(Cue.BOSS_SLAIN).play();
            senses.joltEveryone(1, rumbles.bossKill());
        } else {
            deeds.react(events, event);
        }
    }

    @Override
    public void draw() {
        signs.draw();
        figures.draw();
        tracers.draw();
    }

    @Override
    public void compose(View view) {
        if (world.pilots().isAlive(view.pilot())) {
            feelBoss(view);
        }
        showBosses(view);
    }

    @Override
    public Optional<Moment> moment(Events events, int event) {
        if (events.type(event) == world.events().bossArrived) {
            return Optional.of(new Moment(
                    "The " + enemyNames.get(Place.after(events, event, 0)) + " arrived", Palette.EXPERIENCE));
        } else if (events.type(event) == world.events().bossSlain) {
            return Optional.of(
                    new Moment("The " + enemyNames.get(Place.after(events, event, 0)) + " was slain", Palette.GOLD));
        }
        return Optional.empty();
    }

    private void feelBoss(View view) {
        Enemies enemies = world.enemies();
        boolean isWindingUp = false;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            isWindingUp |= enemies.boss[enemy] != 0 && figures.windUp(enemy) > 0;
        }
        if (isWindingUp && !wasBossWindingUp[view.pilot()]) {
            sounds.of(Cue.BOSS_WIND_UP).play();
            view.motors().play(rumbles.bossWindUp());
        }
        wasBossWindingUp[view.pilot()] = isWindingUp;
    }

    private void showBosses(View view) {
        Enemies enemies = world.enemies();
        int shown = 0;
        for (int enemy = 0; enemy < enemies.size() && shown < MAX_BOSS_BARS; enemy++) {
            if (enemies.is(enemy, Mark.SEEN)) {
                shown++;
                float share = (float) enemies.hp[enemy] / enemies.maxHp[enemy];
                Line bar = view.panel(Panel.Anchor.TOP).bar(TextSize.SMALL, 0xD92C4B, share, 24);
                bar.text().append("The ").append(enemyNames.get(enemies.kind[enemy]));
                if (enemies.armour[enemy] > 0) {
                    bar.text().append(", armoured");
                }
                bar.detail().append(enemies.hp[enemy]);
            }
        }
    }
}
