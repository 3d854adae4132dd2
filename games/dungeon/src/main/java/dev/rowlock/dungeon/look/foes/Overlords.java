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
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;

/** The bosses' models. */
final class Overlords {
    private Overlords() {}

    static Model warden() {
        return new ModelBuilder()
                .add(plate(star(8, 1.15, 0.85), 0, 0.2).colored(IRON).spinning(0.05))
                .around(
                        4,
                        plate(Outline.of(1.25, -0.26, 1.42, 0, 1.25, 0.26, 1.18, 0), 0.3, 0.55)
                                .glowing(0.9)
                                .spinning(-0.15))
                .pair(plate(Outline.of(0.3, 0.45, 1.3, 0.35, 0.85, 0.75, 0.2, 0.85), 0.25, 0.5)
                        .tapered(0.7)
                        .colored(BONE))
                .add(plate(polygon(8, 0.82), 0.2, 0.7).tapered(0.78))
                .add(plate(polygon(8, 0.52), 0.7, 0.82).colored(IRON))
                .around(
                        6,
                        plate(polygon(4, 0.13).moved(0.52, 0).turned(1 / 12.0), 0.7, 1.3)
                                .tapered(0)
                                .colored(Palette.GOLD)
                                .glowing(0.3))
                .add(eye(0.05, 0.28, 0.82))
                .build('W');
    }

    static Model weaver() {
        var spider = new ModelBuilder();
        for (double turns : new double[] {0.11, 0.2, 0.3, 0.39}) {
            spider.pair(plate(
                            Outline.of(0.3, -0.07, 1.05, -0.14, 1.7, 0.12, 1.0, 0.03, 0.3, 0.07)
                                    .turned(turns),
                            0.15,
                            0.4)
                    .colored(STEEL));
        }
        return spider.pair(plate(Outline.of(0.7, 0.1, 1.3, 0.1, 0.85, 0.36), 0.3, 0.45)
                        .colored(BONE))
                .add(plate(polygon(6, 0.46).moved(0.45, 0), 0.25, 0.7)
                        .tapered(0.7)
                        .colored(IRON))
                .add(plate(polygon(10, 0.72).stretched(1.15, 0.95).moved(-0.45, 0), 0.25, 0.9)
                        .tapered(0.6))
                .pair(plate(polygon(6, 0.11).moved(0.58, 0.15), 0.7, 0.78)
                        .colored(EMBER)
                        .glowing(1))
                .add(plate(star(4, 0.36, 0.12).moved(-0.45, 0), 0.9, 0.95)
                        .colored(EMBER)
                        .glowing(1))
                .build('M');
    }

    static Model phantom() {
        return new ModelBuilder()
                .add(plate(Outline.of(0.2, 0.3, -1.9, 0, 0.2, -0.3), 0.2, 0.3).glowing(0.5))
                .pair(plate(Outline.of(0.3, 0.2, -0.1, 0.8, -1.5, 0.85), 0.2, 0.3)
                        .glowing(0.5))
                .around(
                        5,
                        plate(polygon(4, 0.17).stretched(1, 1.7).moved(1.3, 0), 0.5, 1.0)
                                .tapered(0)
                                .colored(Anatomy.GHOSTLY)
                                .glowing(1)
                                .spinning(0.2))
                .add(plate(star(9, 0.95, 0.72), 0.3, 1.0).tapered(0.5))
                .pair(plate(Outline.of(0.3, 0.2, 0.1, 0.5, -0.55, 0.8, -0.1, 0.2), 1.0, 1.2)
                        .colored(IRON))
                .add(plate(Outline.of(0.72, 0, 0.3, 0.38, -0.25, 0.3, -0.25, -0.3, 0.3, -0.38), 1.0, 1.3)
                        .tapered(0.8)
                        .colored(BONE))
                .pair(plate(line(0.36, 0.07, 0.14, 0.22, 0.11), 1.3, 1.34)
                        .colored(Palette.DANGER)
                        .glowing(1))
                .build('H');
    }

    static Model toller() {
        return new ModelBuilder()
                .add(plate(polygon(14, 1.05), 0.1, 0.2).colored(EMBER).glowing(1))
                .add(plate(polygon(14, 1.15), 0.2, 0.45).tapered(0.76))
                .add(plate(polygon(14, 0.9), 0.45, 0.53).colored(Palette.GOLD).glowing(0.3))
                .around(
                        3,
                        plate(rectangle(0.24, 0.5).moved(1.45, 0), 0.4, 0.75)
                                .colored(STEEL)
                                .spinning(0.25))
                .add(plate(polygon(14, 0.84), 0.53, 1.25).tapered(0.7))
                .add(plate(rectangle(0.14, 0.4).moved(0.68, 0), 0.75, 1.3)
                        .colored(EMBER)
                        .glowing(1))
                .add(plate(polygon(14, 0.6), 1.25, 1.45).tapered(0.5).colored(Palette.GOLD))
                .add(plate(rectangle(0.24, 1.5), 1.45, 1.65).colored(IRON))
                .build('T');
    }

    static Model fencer() {
        return new ModelBuilder()
                .add(plate(Outline.of(0.1, 0.7, -1.3, 0.95, -1.05, 0, -1.3, -0.95, 0.1, -0.7), 0.1, 0.6)
                        .tapered(0.7))
                .add(plate(Outline.of(2.5, 0.4, 0.6, 0.72, 0.6, 0.54), 0.65, 0.75)
                        .colored(BONE)
                        .glowing(0.7))
                .add(plate(polygon(8, 0.24).stretched(0.5, 1.3).moved(0.6, 0.63), 0.55, 0.88)
                        .colored(Palette.GOLD))
                .add(plate(polygon(10, 0.42).moved(0.45, -0.75), 0.6, 0.85)
                        .tapered(0.5)
                        .colored(Palette.GOLD))
                .add(plate(polygon(6, 0.55).stretched(0.85, 1.45), 0.4, 0.95)
                        .tapered(0.75)
                        .colored(STEEL))
                .add(plate(polygon(8, 0.36).moved(0.05, 0), 0.95, 1.3)
                        .tapered(0.8)
                        .colored(IRON))
                .add(plate(rectangle(0.1, 0.4).moved(0.24, 0), 1.28, 1.34)
                        .colored(EMBER)
                        .glowing(1))
                .add(plate(Outline.of(0.1, 0, -0.4, 0.16, -1.0, 0, -0.4, -0.16), 1.3, 1.6)
                        .tapered(0.6)
                        .glowing(0.4))
                .build('F');
    }
}
