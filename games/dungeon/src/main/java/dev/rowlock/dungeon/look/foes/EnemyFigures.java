package dev.rowlock.dungeon.look.foes;

import dev.rowlock.dungeon.core.Stage;
import dev.rowlock.dungeon.emitter.Warning;
import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.enemy.Role;
import dev.rowlock.dungeon.enemy.Stance;
import dev.rowlock.dungeon.look.kit.Afterglow;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.mind.Quarry;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** Draws the enemies, which grow in, sleep, start, swell before they fire and flinch when hit. */
final class EnemyFigures {
    private static final float ENLARGEMENT = 1.15f;
    private static final int FROST = 0xA8E4FF;
    private static final int STONE = 0x8B8A96;
    private static final float FLYING_HEIGHT = 0.55f;

    // A boss is hit many times a second, so a full flash would strobe.
    private static final float FLASH = 0.4f;
    private static final float BOSS_FLASH = 0.12f;

    private final Enemies enemies;
    private final Quarry quarry;
    private final Stage stage;
    private final Scene scene;
    private final List<Skins.Skin> skins;
    private final List<Batch<Model>> batches;
    private final Afterglow born;
    private final Afterglow struck;
    private final Afterglow poisoned;
    private final Afterglow startled;
    private int newestId;

    EnemyFigures(World world, Scene scene) {
        this.scene = scene;
        enemies = world.enemies();
        quarry = world.foes().minds.quarry;
        stage = world.stage();
        skins = enemies.kinds.ids().stream().map(Skins::skinOf).toList();
        batches = skins.stream()
                .map(skin -> scene.declare(skin.model(), enemies.capacity())
                        .showing("enemies")
                        .threatening())
                .toList();
        born = new Afterglow(scene, 0.35f);
        struck = new Afterglow(scene, 0.14f);
        poisoned = new Afterglow(scene, 1.2f);
        startled = new Afterglow(scene, 0.8f);
    }

    int colorOf(int kind) {
        return skins.get(kind).color();
    }

    void strike(int id) {
        struck.start(id);
    }

    void poison(int id) {
        poisoned.start(id);
    }

    void startle(int id) {
        startled.start(id);
    }

    /** From 0 to 1 over the warning of a burst, and otherwise 0. */
    float windUp(int enemy) {
        return enemies.isFiring(enemy)
                        && quarry.isSighted(enemy)
                        && enemies.form(enemy).routine().opensBurst(enemies.volley[enemy])
                ? 1 - (float) enemies.cooldownTicks[enemy] / Warning.TICKS
                : 0;
    }

    void draw() {
        if (scene.isCut()) {
            born.forgetAll();
            struck.forgetAll();
            poisoned.forgetAll();
            startled.forgetAll();
            newestId = 0;
        }
        int newestBefore = newestId;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            if (enemies.pilotOf(enemy) != Pilots.NOBODY) {
                continue;
            }
            newestId = Math.max(newestId, enemies.id[enemy]);
            if (enemies.id[enemy] > newestBefore && !scene.isCut()) {
                greet(enemy);
            }
            draw(enemy);
        }
    }

    private void greet(int enemy) {
        born.start(enemies.id[enemy]);
        if (stage.kind() == Stage.Kind.ARENA) {
            scene.effects().ripple(1.2f, enemies.x[enemy], enemies.y[enemy], colorOf(enemies.kind[enemy]));
        }
    }

    private void draw(int enemy) {
        int id = enemies.id[enemy];
        float radius = Units.tiles(enemies.radius[enemy]);
        float flash = isStone(enemy) ? 0 : struck.left(id) * (enemies.boss[enemy] != 0 ? BOSS_FLASH : FLASH);
        float windUp = windUp(enemy);
        float swell = 0.25f * flash + 0.1f * windUp + (enemies.stance(enemy) == Stance.IDLE ? 0.03f * sway(id, 2) : 0);
        var figure = batches.get(enemies.kind[enemy])
                .add(id, enemies.x[enemy], enemies.y[enemy])
                .facing(enemies.facing[enemy])
                .scale(radius * (ENLARGEMENT + swell) * (1 - 0.8f * born.left(id)))
                .tint(tint(enemy))
                .flash(flash)
                .at(enemies.z[enemy] + hover(enemy))
                .row(enemy);
        if (enemies.boss[enemy] != 0) {
            crown(enemy, figure.x(), figure.y(), figure.elevation(), radius, windUp);
        }
        if (enemies.stance(enemy) == Stance.DORMANT && !isStone(enemy)) {
            scene.label(figure.x(), figure.y(), radius + 0.7f + 0.1f * sway(id, 2), TextSize.SMALL, Colors.MUTED)
                    .at(figure.elevation())
                    .text()
                    .append("z z");
        } else if (startled.left(id) > 0) {
            scene.label(figure.x(), figure.y(), radius + 0.7f, TextSize.LARGE, Palette.GOLD)
                    .at(figure.elevation())
                    .text()
                    .append('!');
        }
    }

    /** A boss lights its room, and shows its armour as a ring of steel. */
    private void crown(int enemy, float x, float y, float z, float radius, float windUp) {
        scene.light(x, y, 8, colorOf(enemies.kind[enemy]), 0.7f + 0.3f * windUp);
        if (enemies.armour[enemy] > 0) {
            scene.ring(x, y, 1.55f * radius, 0.05f + 0.5f * Units.tiles(enemies.armour[enemy]), Anatomy.STEEL, 0.8f)
                    .at(z);
        }
        if (windUp > 0) {
            scene.ring(x, y, radius * (3 - 1.5f * windUp), 0.1f * radius, Palette.DANGER, 0.7f * windUp)
                    .at(z);
        }
    }

    private int tint(int enemy) {
        int color = colorOf(enemies.kind[enemy]);
        if (enemies.stance(enemy) == Stance.DORMANT) {
            return isStone(enemy) ? STONE : Colors.mix(color, Anatomy.IRON, 0.55f);
        }
        color = enemies.isRaised(enemy) ? Colors.mix(color, Anatomy.GHOSTLY, 0.65f) : color;
        color = Colors.mix(color, FROST, 0.6f * Math.min(Units.tiles(enemies.slowness[enemy]), 1));
        return Colors.mix(
                color, Palette.POISON, poisoned.left(enemies.id[enemy]) * (enemies.boss[enemy] != 0 ? 0.08f : 0.25f));
    }

    private int hover(int enemy) {
        boolean flies = enemies.breed(enemy).role instanceof Role.Flyer;
        return flies ? (int) (Fixed.ONE * (FLYING_HEIGHT + 0.1f * sway(enemies.id[enemy], 5))) : 0;
    }

    private boolean isStone(int enemy) {
        return enemies.armour[enemy] >= Fixed.ONE;
    }

    private float sway(int id, float radiansPerSecond) {
        return (float) Math.sin(radiansPerSecond * scene.seconds() + id);
    }
}
