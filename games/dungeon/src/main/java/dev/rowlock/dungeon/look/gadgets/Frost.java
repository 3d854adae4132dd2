package dev.rowlock.dungeon.look.gadgets;

import static dev.rowlock.sim.look.Outline.polygon;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.Units;

/** Grows ice round the feet of webbed enemies, and cages those that are frozen. */
final class Frost {
    private static final Model RIME = new ModelBuilder()
            .around(
                    6,
                    Part.of(polygon(4, 0.24).moved(1.15, 0), 0, 0.5).tapered(0).glowing(0.5))
            .build(':');
    private static final Model CAGE = new ModelBuilder()
            .add(Part.of(polygon(6, 1.45), 0, 0.12).tapered(0.9).glowing(0.4))
            .around(6, Part.of(polygon(4, 0.36).moved(1.1, 0), 0, 2).tapered(0).glowing(0.7))
            .build('*');

    private final Enemies enemies;
    private final Batch<Model> rime;
    private final Batch<Model> cages;

    Frost(Enemies enemies, Scene scene) {
        this.enemies = enemies;
        rime = scene.declare(RIME, enemies.capacity());
        cages = scene.declare(CAGE, enemies.capacity());
    }

    void draw() {
        for (int enemy = 0; enemy < enemies.size(); enemy++) {
            int slowness = enemies.slowness[enemy];
            if (slowness > 0) {
                (slowness >= Fixed.ONE ? cages : rime)
                        .add(enemies.id[enemy], enemies.x[enemy], enemies.y[enemy])
                        .at(enemies.z[enemy])
                        .scale(Units.tiles(enemies.radius[enemy]))
                        .tint(Colors.mix(Palette.EMPTY, DroneFace.FROST, Fixed.toFloat(slowness)));
            }
        }
    }
}
