package dev.rowlock.dungeon.look.foes;

import static dev.rowlock.dungeon.look.foes.Anatomy.BONE;
import static dev.rowlock.dungeon.look.foes.Anatomy.EMBER;
import static dev.rowlock.dungeon.look.foes.Anatomy.IRON;
import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** Models of the enemies that sit and wait. */
final class Lurkers {
    private static final int SACKING = 0xB98A4E;
    private static final int GULLET = 0x3A0A18;

    private Lurkers() {}

    static Model goblin() {
        return new ModelBuilder()
                .add(plate(polygon(9, 1).moved(-0.75, 0), 0.2, 1.3).tapered(0.6).colored(SACKING))
                .add(plate(Outline.star(6, 0.55, 0.35).moved(-0.75, 0), 1.3, 1.5)
                        .colored(Palette.GOLD)
                        .glowing(0.9))
                .pair(plate(Outline.of(0.85, 0.35, 0.3, 1.55, 0.3, 0.4), 0.7, 0.85))
                .add(plate(polygon(7, 0.62).moved(0.6, 0), 0.1, 1).tapered(0.75))
                .add(plate(Outline.of(1.55, 0, 1, 0.17, 1, -0.17), 0.6, 0.8))
                .pair(plate(polygon(5, 0.13).moved(0.8, 0.22), 1, 1.1)
                        .colored(EMBER)
                        .glowing(1))
                .build('$');
    }

    static Model mimic() {
        var model = new ModelBuilder()
                .pair(plate(Outline.of(0.5, 0.9, 0.9, 1.45, 0.2, 1), 0, 0.3).colored(IRON))
                .pair(plate(Outline.of(-0.2, 1, -0.8, 1.45, -0.5, 0.9), 0, 0.3).colored(IRON))
                .add(Part.of(rectangle(1.4, 2), 0.15, 0.75))
                .add(Part.of(rectangle(1.1, 1.7), 0.75, 0.78).colored(GULLET))
                .add(plate(Outline.of(-0.2, 0.25, 1.2, 0.3, 1.55, 0, 1.2, -0.3, -0.2, -0.25), 0.78, 0.9)
                        .colored(Palette.DANGER)
                        .glowing(0.5))
                .add(plate(rectangle(0.45, 2).moved(-0.8, 0), 0.7, 1.7))
                .pair(plate(polygon(6, 0.2).moved(-0.7, 0.45), 1.7, 1.85)
                        .colored(EMBER)
                        .glowing(1));
        for (Outline.Point tooth :
                Outline.of(0.55, 0.45, 0.55, 0.8, 0.15, 0.85, -0.25, 0.85).corners()) {
            model.pair(plate(polygon(4, 0.17).moved(tooth.x(), tooth.y()), 0.75, 1.25)
                    .tapered(0)
                    .colored(BONE));
        }
        return model.build('M');
    }

    static Model gargoyle() {
        return new ModelBuilder()
                .add(plate(Outline.of(-0.5, 0.15, -1.7, 0, -0.5, -0.15), 0.1, 0.35))
                .pair(plate(rectangle(0.7, 0.3).moved(0.6, 0.55), 0, 0.35))
                .add(plate(polygon(6, 0.75), 0.1, 1).tapered(0.7))
                .pair(plate(
                        Outline.of(0.2, 0.35, 0.6, 1.3, -0.3, 2, -0.35, 1.35, -0.9, 1.4, -0.6, 0.85, -0.9, 0.4),
                        0.9,
                        1.1))
                .add(plate(Outline.of(1.15, 0, 0.6, 0.42, 0.15, 0, 0.6, -0.42), 0.9, 1.35)
                        .tapered(0.7))
                .pair(plate(polygon(4, 0.15).moved(0.45, 0.3), 1.2, 1.9)
                        .tapered(0)
                        .colored(BONE))
                .build('G');
    }
}
