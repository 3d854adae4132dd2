package dev.rowlock.dungeon.look;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.measure.Ticks;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.dungeon.world.World;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** Draws the enemies, which grow in, flinch when hit, turn green with poison and give warning before they fire. */
final class EnemyFigures {
    private static final int WIND_UP_TICKS = Ticks.PER_SECOND / 2;
    private static final float ENLARGEMENT = 1.15f;

    // A boss is hit many times a second, so a full flash would strobe.
    private static final float FLASH = 0.4f;
    private static final float BOSS_FLASH = 0.12f;

    private final Enemies enemies;
    private final Pilots pilots;
    private final Scene scene;
    private final List<Hulls.Skin> skins;
    private final List<Batch<Model>> batches;
    private final Afterglow born;
    private final Afterglow struck;
    private final Afterglow poisoned;
    private int newestId;

    EnemyFigures(World world, Scene scene) {
        this.scene = scene;
        enemies = world.enemies();
        pilots = world.pilots();
        skins = enemies.kinds.ids().stream().map(Hulls::skinOf).toList();
        batches = skins.stream()
                .map(skin -> scene.declare(skin.model(), enemies.capacity()).showing("enemies"))
                .toList();
        born = new Afterglow(scene, 0.35f);
        struck = new Afterglow(scene, 0.14f);
        poisoned = new Afterglow(scene, 1.2f);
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

    /** From 0 to 1 over the last moments of a rest between volleys, and otherwise 0. */
    float windUp(int enemy) {
        int ticksLeft = enemies.cooldownTicks[enemy];
        boolean isDue = ticksLeft > 0 && ticksLeft < WIND_UP_TICKS && enemies.target[enemy] != Pilots.NOBODY;
        return isDue && enemies.spec(enemy).ticksAfter(enemies.volley[enemy] - 1) > 2 * WIND_UP_TICKS
                ? 1 - (float) ticksLeft / WIND_UP_TICKS
                : 0;
    }

    void draw() {
        if (scene.isCut()) {
            born.forgetAll();
            struck.forgetAll();
            poisoned.forgetAll();
            newestId = 0;
        }
        int newestBefore = newestId;
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            newestId = Math.max(newestId, enemies.id[enemy]);
            if (enemies.id[enemy] > newestBefore && !scene.isCut()) {
                born.start(enemies.id[enemy]);
                scene.effects().ripple(1.2f, enemies.x[enemy], enemies.y[enemy], colorOf(enemies.kind[enemy]));
            }
            draw(enemy);
        }
    }

    private void draw(int enemy) {
        int id = enemies.id[enemy];
        boolean isBoss = enemies.boss[enemy] != 0;
        float radius = Units.tiles(enemies.radius[enemy]);
        float flash = struck.left(id) * (isBoss ? BOSS_FLASH : FLASH);
        float windUp = windUp(enemy);
        int color = colorOf(enemies.kind[enemy]);
        var figure = batches.get(enemies.kind[enemy])
                .add(id, enemies.x[enemy], enemies.y[enemy])
                .facing(heading(enemy))
                .scale(radius * (ENLARGEMENT + 0.25f * flash + 0.1f * windUp) * (1 - 0.8f * born.left(id)))
                .tint(Colors.mix(color, Palette.POISON, poisoned.left(id) * (isBoss ? 0.08f : 0.25f)))
                .flash(flash)
                .row(enemy);
        if (isBoss) {
            scene.light(figure.x(), figure.y(), 8, color, 0.7f + 0.3f * windUp);
        }
        if (windUp > 0) {
            float reach = radius * (3 - 1.5f * windUp);
            scene.ring(figure.x(), figure.y(), reach, 0.1f * radius + 0.02f, Palette.DANGER, windUp * 0.7f);
        }
    }

    private int heading(int enemy) {
        int pilot = enemies.target[enemy];
        return pilot == Pilots.NOBODY
                ? Fixed.atan2(enemies.vy[enemy], enemies.vx[enemy])
                : Fixed.atan2(pilots.y[pilot] - enemies.y[enemy], pilots.x[pilot] - enemies.x[enemy]);
    }
}
