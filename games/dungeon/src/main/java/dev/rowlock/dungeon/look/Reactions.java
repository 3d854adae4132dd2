package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.enemy.EnemySpec;
import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.look.Feel.Cue;
import dev.rowlock.dungeon.look.Feel.Tier;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.event.EventType;
import dev.rowlock.sim.event.Events;
import dev.rowlock.sim.look.Burst;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.scene.Effects;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import dev.rowlock.sim.scene.View;

/** Answers each event with sparks, numbers, sound, shake and rumble. */
final class Reactions {
    // The positions of the values in events that have a place.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int PILOT = 2;
    private static final int HIT_ENEMY = 3;
    private static final int HIT_DAMAGE = 4;
    private static final int KILL_KIND = 3;
    private static final int HURT_DAMAGE = 3;

    private static final float HEAVY_SHARE_OF_HEALTH = 0.12f;
    private static final Burst FUMES = new Burst(2, 1.5f, 0.6f, 0.09f);
    private static final Burst WOUND = new Burst(12, 8, 0.45f, 0.09f);
    private static final Burst WRECKAGE = new Burst(70, 14, 1.1f, 0.14f);
    private static final Burst CONFETTI = new Burst(40, 11, 1, 0.1f);
    private static final Burst BOSS_DEATH = new Burst(220, 30, 1.8f, 0.2f);

    private final World world;
    private final Pilots pilots;
    private final Scene scene;
    private final Effects effects;
    private final Senses senses;
    private final EnemyFigures enemies;

    Reactions(World world, Scene scene, Senses senses, EnemyFigures enemies) {
        this.world = world;
        this.scene = scene;
        this.senses = senses;
        this.enemies = enemies;
        pilots = world.pilots();
        effects = scene.effects();
    }

    void react(Events events, int event) {
        GameEvents kinds = world.events();
        EventType type = events.type(event);
        int source = events.source(event);
        int x = events.value(event, X);
        int y = events.value(event, Y);
        int pilot = events.value(event, PILOT);
        if (type == kinds.shot) {
            senses.sound(Cue.SHOT).playAt(x, y);
        } else if (type == kinds.volley) {
            senses.sound(Cue.VOLLEY).playAt(x, y);
        } else if (type == kinds.hit) {
            enemies.strike(events.value(event, HIT_ENEMY));
            hit(pilot, events.value(event, HIT_DAMAGE), x, y);
        } else if (type == kinds.poison) {
            enemies.poison(events.value(event, HIT_ENEMY));
            effects.burst(FUMES, x, y, Palette.POISON);
        } else if (type == kinds.kill) {
            kill(pilot, events.value(event, KILL_KIND), x, y);
        } else if (type == kinds.hurt) {
            hurt(pilot, events.value(event, HURT_DAMAGE), x, y);
        } else if (type == kinds.dash) {
            senses.sound(Cue.DASH).playAt(x, y);
            senses.rumble(source, senses.rumbles.dash());
        } else if (type == kinds.down) {
            down(source, x, y);
        } else if (type == kinds.levelUp) {
            levelUp(source);
        } else if (type == kinds.bossArrived) {
            effects.ripple(9, x, y, Palette.DANGER);
            senses.sound(Cue.BOSS_ARRIVED).play();
            senses.joltEveryone(0.7f, senses.rumbles.bossWindUp());
        } else if (type == kinds.bossSlain) {
            bossSlain(x, y);
        } else if (type == kinds.pick) {
            senses.sound(Cue.PICK).play();
        } else if (type == kinds.wave) {
            senses.sound(Cue.WAVE).play();
        } else if (type == kinds.runEnded) {
            senses.sound(Cue.RUN_ENDED).play();
        }
    }

    private void hit(int pilot, int damage, int x, int y) {
        Tier tier = senses.tiers.of((float) damage / world.weapon().damage());
        land(tier, pilot, damage, x, y, Colors.ofPilot(pilot));
    }

    private void kill(int pilot, int kind, int x, int y) {
        EnemySpec spec = world.enemies().kinds.get(kind);
        land(senses.tiers.kill(), pilot, spec.experience(), x, y, enemies.colorOf(kind));
        effects.ripple(0.5f + 2.5f * Units.tiles(spec.radius()), x, y, Palette.GOLD);
        if (pilots.stats.count(pilot, Stat.LEECH) > 0 && pilots.isAlive(pilot)) {
            effects.burst(FUMES, pilots.x[pilot], pilots.y[pilot], Palette.HEALTH);
            senses.rumble(pilot, senses.rumbles.leech());
        }
    }

    private void land(Tier tier, int pilot, int number, int x, int y, int color) {
        effects.burst(tier.burst(), x, y, color);
        senses.sound(tier.sound()).playAt(x, y);
        senses.shake(pilot, tier.shake());
        // Friends' numbers would only hide bullets.
        if (scene.viewOf(pilot) != null) {
            effects.number(number, tier.numberSize(), x, y, tier.numberRgb());
        }
    }

    private void hurt(int pilot, int damage, int x, int y) {
        effects.burst(WOUND, x, y, Palette.DANGER);
        View view = scene.viewOf(pilot);
        if (view != null) {
            boolean isHeavy = damage >= HEAVY_SHARE_OF_HEALTH * pilots.maxHp(pilot);
            effects.number(-damage, isHeavy ? TextSize.LARGE : TextSize.NORMAL, x, y, Palette.DANGER);
            senses.sound(Cue.HURT).play();
            view.redden(isHeavy ? 0.85f : 0.55f);
            view.camera().shake(isHeavy ? 0.75f : 0.55f);
            view.motors().play(isHeavy ? senses.rumbles.heavyHit() : senses.rumbles.hit());
        }
    }

    private void down(int pilot, int x, int y) {
        effects.burst(WRECKAGE, x, y, Colors.ofPilot(pilot));
        effects.ripple(4, x, y, Colors.ofPilot(pilot));
        senses.sound(Cue.DOWN).play();
        senses.shake(pilot, 1);
        senses.rumble(pilot, senses.rumbles.down());
    }

    private void levelUp(int pilot) {
        effects.burst(CONFETTI, pilots.x[pilot], pilots.y[pilot], Palette.GOLD);
        effects.ripple(3, pilots.x[pilot], pilots.y[pilot], Palette.GOLD);
        senses.sound(Cue.LEVEL_UP).play();
        senses.rumble(pilot, senses.rumbles.levelUp());
    }

    private void bossSlain(int x, int y) {
        effects.burst(BOSS_DEATH, x, y, Palette.GOLD);
        effects.ripple(14, x, y, Palette.GOLD);
        senses.sound(Cue.BOSS_SLAIN).play();
        senses.joltEveryone(1, senses.rumbles.bossKill());
    }
}
