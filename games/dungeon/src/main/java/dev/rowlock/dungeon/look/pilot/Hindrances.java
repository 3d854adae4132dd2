package dev.rowlock.dungeon.look.pilot;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.rectangle;
import static dev.rowlock.sim.look.Outline.star;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.pilot.Conditions;
import dev.rowlock.dungeon.pilot.Pilots;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Line;
import dev.rowlock.sim.scene.Panel;
import dev.rowlock.sim.scene.Scene;
import dev.rowlock.sim.scene.TextSize;
import dev.rowlock.sim.scene.Units;
import java.util.List;

/** Shows what holds a pilot back, by a shape of its own on the ship and in words on their HUD. */
final class Hindrances {
    private final Pilots pilots;
    private final List<Mark> marks;

    Hindrances(Pilots pilots, Scene scene) {
        this.pilots = pilots;
        Model clamps = new ModelBuilder()
                .around(
                        4,
                        plate(Outline.of(1.3, 0, 2.3, 0.45, 2.3, -0.45).turned(0.125), 0, 0.6)
                                .glowing(0.6))
                .build('@');
        Model cross = new ModelBuilder()
                .around(
                        12,
                        Part.of(rectangle(0.16, 0.62).moved(1.15, 0), 1.9, 2).glowing(0.8))
                .add(Part.of(rectangle(2.3, 0.18).turned(0.125), 1.9, 2).glowing(0.8))
                .build('@');
        Model stars = new ModelBuilder()
                .around(
                        3,
                        plate(star(5, 0.5, 0.22).moved(1.1, 0), 1.6, 1.75)
                                .glowing(0.9)
                                .spinning(0.8))
                .build('@');
        Conditions conditions = pilots.conditions;
        marks = List.of(
                new Mark("Pinned", "cannot move", 0xFF8A3C, conditions.pinnedTicks, declare(scene, clamps)),
                new Mark("Silenced", "no drone", 0xC58BFF, conditions.silencedTicks, declare(scene, cross)),
                new Mark("Stunned", "cannot act", 0xFFE95A, conditions.stunnedTicks, declare(scene, stars)));
    }

    void draw() {
        for (int pilot = 0; pilot < Pilots.SEATS; pilot++) {
            if (pilots.isAlive(pilot)) {
                draw(pilot);
            }
        }
    }

    private void draw(int pilot) {
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            if (mark.ticks[pilot] > 0) {
                mark.batch
                        .add(pilot, pilots.x[pilot], pilots.y[pilot])
                        .at(pilots.z[pilot])
                        .scale(Units.tiles(pilots.spec.drawnRadius()))
                        .tint(mark.color);
            }
        }
    }

    void list(Panel panel, int pilot) {
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            if (mark.ticks[pilot] > 0) {
                Line line = panel.line(TextSize.SMALL, mark.color);
                line.text().append(mark.name);
                line.detail().append(mark.meaning);
            }
        }
    }

    private static Batch<Model> declare(Scene scene, Model model) {
        return scene.declare(model, Pilots.SEATS);
    }

    @SuppressWarnings("ArrayRecordComponent") // It is a column of state, and marks are never compared.
    private record Mark(String name, String meaning, int color, int[] ticks, Batch<Model> batch) {}
}
