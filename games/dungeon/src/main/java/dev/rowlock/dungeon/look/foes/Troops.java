package dev.rowlock.dungeon.look.foes;

import static dev.rowlock.dungeon.look.foes.Anatomy.BONE;
import static dev.rowlock.dungeon.look.foes.Anatomy.EMBER;
import static dev.rowlock.dungeon.look.foes.Anatomy.IRON;
import static dev.rowlock.dungeon.look.foes.Anatomy.STEEL;
import static dev.rowlock.dungeon.look.foes.Anatomy.eye;
import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.line;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;
import static dev.rowlock.sim.look.Outline.star;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** Models of the plain fighters, whose shapes hint at how they shoot. */
final class Troops {
    private Troops() {}

    static Model drone() {
        return new ModelBuilder()
                .pair(plate(Outline.of(0.2, 0.5, 1.25, 0.4, 0.6, 1.0, -0.3, 1.05), 0.3, 0.55)
                        .colored(STEEL))
                .add(plate(polygon(8, 0.92), 0.25, 1.0).tapered(0.62))
                .add(eye(0.22, 0.34, 1.0))
                .build('d');
    }

    static Model stinger() {
        return new ModelBuilder()
                .add(plate(Outline.of(1.9, 0, 0.5, 0.18, 0.5, -0.18), 0.5, 0.7).colored(BONE))
                .add(plate(Outline.of(0, 0.45, -0.8, 0.5, -1.7, 0, -0.8, -0.5, 0, -0.45), 0.4, 0.9)
                        .tapered(0.5)
                        .colored(IRON))
                .add(plate(polygon(6, 0.7).moved(0.2, 0), 0.4, 1.0).tapered(0.55))
                .pair(plate(Outline.of(0.2, 0.3, -0.3, 1.3, -1.3, 1.7, -0.6, 0.5), 0.9, 1.0)
                        .glowing(0.5))
                .add(eye(0.35, 0.24, 1.0))
                .build('s');
    }

    static Model gunner() {
        Part barrel = plate(rectangle(1.0, 0.24).moved(0.95, 0), 0.4, 0.7).colored(STEEL);
        return new ModelBuilder()
                .pair(plate(rectangle(1.6, 0.42).moved(-0.15, 0.8), 0, 0.4).colored(IRON))
                .add(barrel)
                .pair(barrel.shaped(barrel.outline().turned(0.07)))
                .add(plate(Outline.of(0.7, 0.45, 0.1, 0.8, -0.85, 0.6, -0.85, -0.6, 0.1, -0.8, 0.7, -0.45), 0.25, 0.95)
                        .tapered(0.7))
                .add(plate(rectangle(0.22, 0.7).moved(0.2, 0), 0.95, 1.05)
                        .colored(EMBER)
                        .glowing(1))
                .build('g');
    }

    static Model lancer() {
        return new ModelBuilder()
                .pair(plate(Outline.of(0.55, 0, 0.35, 0.8, -0.6, 1.5, -0.1, 0.1), 0.4, 0.65)
                        .colored(STEEL))
                .add(plate(Outline.of(2.6, 0, 0.3, 0.2, 0.3, -0.2), 0.6, 0.8)
                        .colored(BONE)
                        .glowing(0.4))
                .add(plate(Outline.of(0.8, 0, -0.2, 0.6, -1.3, 0, -0.2, -0.6), 0.3, 1.3)
                        .tapered(0.35))
                .add(eye(-0.2, 0.22, 1.3))
                .build('l');
    }

    static Model pulsar() {
        return new ModelBuilder()
                .add(plate(star(12, 1.2, 0.8), 0.1, 0.35).colored(STEEL).spinning(0.08))
                .add(plate(polygon(12, 0.85), 0.3, 0.75).tapered(0.7))
                .around(
                        6,
                        plate(polygon(4, 0.13).moved(0.72, 0), 0.5, 1.05)
                                .tapered(0)
                                .colored(BONE)
                                .spinning(-0.08))
                .add(eye(0, 0.36, 0.75))
                .build('P');
    }

    static Model spinner() {
        return new ModelBuilder()
                .add(plate(polygon(6, 0.6), 0, 0.4).colored(IRON))
                .around(
                        3,
                        plate(Outline.of(0.1, -0.3, 0.85, -0.35, 1.25, 0.1, 1.2, 0.75, 0.8, 0.2, 0.1, 0.25), 0.4, 0.6)
                                .spinning(0.6))
                .add(plate(polygon(3, 0.55), 0.6, 0.9)
                        .tapered(0.7)
                        .colored(STEEL)
                        .spinning(-0.3))
                .add(eye(0, 0.2, 0.9))
                .build('X');
    }

    static Model stalker() {
        return new ModelBuilder()
                .add(plate(Outline.of(-0.4, 0.2, -2.0, 0, -0.4, -0.2), 0.15, 0.3)
                        .colored(IRON))
                .pair(plate(Outline.of(0.3, 0.3, 1.1, 1.2, -0.1, 0.85), 0.1, 0.3)
                        .colored(BONE))
                .pair(plate(Outline.of(-0.3, 0.3, -0.4, 0.9, -1.3, 1.1), 0.1, 0.3)
                        .colored(BONE))
                .pair(plate(rectangle(1.0, 0.24).moved(1.0, 0.14), 0.35, 0.6).colored(STEEL))
                .add(plate(Outline.of(0.9, 0, 0.3, 0.6, -0.9, 0.35, -0.9, -0.35, 0.3, -0.6), 0.2, 0.75)
                        .tapered(0.6))
                .pair(plate(line(0.45, 0.08, 0.15, 0.3, 0.1), 0.72, 0.8)
                        .colored(EMBER)
                        .glowing(1))
                .build('k');
    }

    static Model mortar() {
        return new ModelBuilder()
                .around(
                        3,
                        plate(Outline.of(-0.3, 0.2, -1.35, 0.3, -1.35, -0.3, -0.3, -0.2), 0, 0.3)
                                .colored(STEEL))
                .add(plate(polygon(10, 0.85), 0.15, 0.6).tapered(0.8))
                .add(Part.of(polygon(10, 0.42).moved(0.12, 0), 0.6, 1.6)
                        .tapered(1.4)
                        .colored(IRON))
                .add(plate(polygon(10, 0.42).moved(0.12, 0), 1.6, 1.64)
                        .colored(Anatomy.STUNNING)
                        .glowing(1))
                .build('m');
    }

    static Model sentry() {
        return new ModelBuilder()
                .add(plate(rectangle(1.6, 1.6), 0, 0.35).colored(IRON))
                .around(
                        4,
                        plate(rectangle(0.45, 0.45).moved(0.68, 0.68), 0.3, 1.0)
                                .tapered(0.7)
                                .colored(STEEL))
                .pair(plate(rectangle(1.2, 0.17).moved(0.85, 0.2), 0.75, 0.95).colored(BONE))
                .add(plate(rectangle(1.0, 1.0), 0.35, 1.3).tapered(0.65))
                .add(eye(0.05, 0.2, 1.3))
                .build('T');
    }

    static Model dummy() {
        return new ModelBuilder()
                .add(plate(rectangle(0.3, 2.7), 0.5, 0.7).colored(0x7A5636))
                .add(plate(polygon(14, 1.0), 0, 0.9).tapered(0.92))
                .add(plate(polygon(14, 0.72), 0.9, 0.93).colored(0xC9383F))
                .add(plate(polygon(14, 0.48), 0.93, 0.96).colored(BONE))
                .add(plate(polygon(14, 0.24), 0.96, 1.0).colored(0xC9383F))
                .build('0');
    }
}
