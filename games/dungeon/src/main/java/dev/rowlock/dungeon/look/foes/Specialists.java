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
import dev.rowlock.sim.look.Part;

/** Models of the enemies with a role, each of which wears the tool of its trade. */
final class Specialists {
    private Specialists() {}

    static Model bulwark() {
        return new ModelBuilder()
                .pair(plate(rectangle(1.3, 0.35).moved(-0.3, 0.62), 0, 0.3).colored(IRON))
                .add(plate(rectangle(1.3, 1.05).moved(-0.25, 0), 0.15, 0.7).tapered(0.75))
                .pair(plate(Outline.of(1.15, 0.42, 0.7, 1.2, 0.45, 1.05, 0.85, 0.36), 0.05, 1.0)
                        .colored(STEEL))
                .add(plate(rectangle(0.32, 0.86).moved(1.0, 0), 0.05, 1.2).colored(BONE))
                .add(plate(polygon(6, 0.28).moved(-0.55, 0), 0.7, 0.8)
                        .colored(EMBER)
                        .glowing(1))
                .build('B');
    }

    static Model harrier() {
        return new ModelBuilder()
                .pair(plate(Outline.of(0.5, 0.2, 0.7, 1.2, -0.1, 2.3, -0.2, 1.1, -0.5, 0.2), 0.35, 0.45))
                .pair(plate(Outline.of(-0.5, 0.05, -1.7, 0.55, -0.9, 0), 0.3, 0.4)
                        .colored(STEEL))
                .add(plate(Outline.of(1.3, 0, 0.2, 0.42, -0.9, 0, 0.2, -0.42), 0.25, 0.75)
                        .tapered(0.5)
                        .colored(BONE))
                .add(eye(0.3, 0.2, 0.75))
                .build('v');
    }

    static Model mender() {
        return new ModelBuilder()
                .around(
                        3,
                        plate(polygon(6, 0.2).moved(1.3, 0), 0.6, 0.85)
                                .colored(Palette.HEALTH)
                                .glowing(1)
                                .spinning(0.3))
                .add(plate(polygon(12, 0.95), 0.2, 0.9).tapered(0.85))
                .add(plate(rectangle(0.4, 1.25), 0.9, 1.0)
                        .colored(Palette.HEALTH)
                        .glowing(0.8))
                .add(plate(rectangle(1.25, 0.4), 0.9, 1.01)
                        .colored(Palette.HEALTH)
                        .glowing(0.8))
                .build('+');
    }

    static Model summoner() {
        return new ModelBuilder()
                .add(plate(star(7, 1.15, 0.8), 0, 1.2).tapered(0.35))
                .add(plate(polygon(4, 0.08).moved(0.6, 1.0), 0, 1.8).colored(BONE))
                .add(plate(star(4, 0.42, 0.18).moved(0.6, 1.0), 1.8, 2.1)
                        .tapered(0.3)
                        .colored(Anatomy.GHOSTLY)
                        .glowing(1))
                .pair(plate(Outline.of(0.15, 0.25, -0.5, 0.95, -0.2, 0.2), 1.35, 1.55)
                        .colored(BONE))
                .add(plate(polygon(8, 0.44).moved(0.08, 0), 1.15, 1.6)
                        .tapered(0.8)
                        .colored(BONE))
                .pair(plate(polygon(6, 0.11).moved(0.2, 0.16), 1.6, 1.64).colored(IRON))
                .build('N');
    }

    static Model ooze() {
        Part lobe = plate(polygon(9, 0.58).moved(0.5, 0), 0, 0.7).tapered(0.55).glowing(0.2);
        return new ModelBuilder()
                .add(plate(star(7, 1.15, 0.95), 0, 0.12).spinning(0.03))
                .around(3, lobe.spinning(0.06))
                .around(3, eye(0.5, 0.17, 0.7).spinning(0.06))
                .build('O');
    }

    static Model droplet() {
        return new ModelBuilder()
                .add(plate(Outline.of(0, 0.7, -1.7, 0, 0, -0.7), 0, 0.4).tapered(0.5))
                .add(plate(polygon(9, 1.0), 0, 1.1).tapered(0.55).glowing(0.2))
                .add(eye(0.1, 0.32, 1.1))
                .build('c');
    }

    static Model lookout() {
        return new ModelBuilder()
                .pair(plate(line(-0.1, 0.3, -1.0, 1.1, 0.22), 0, 0.35).colored(STEEL))
                .add(plate(Outline.of(0.3, 0.12, 1.6, 0.6, 1.6, -0.6, 0.3, -0.12), 0.5, 0.85)
                        .colored(Palette.GOLD))
                .add(plate(polygon(5, 0.85), 0.2, 1.0).tapered(0.6))
                .add(plate(polygon(4, 0.14), 1.0, 1.9).colored(IRON))
                .add(plate(rectangle(0.9, 0.3), 1.9, 2.15)
                        .colored(EMBER)
                        .glowing(1)
                        .spinning(0.7))
                .build('i');
    }

    static Model tackler() {
        return new ModelBuilder()
                .pair(plate(line(0, 0.5, 0.75, 1.2, 0.36), 0.25, 0.55).colored(STEEL))
                .pair(plate(Outline.of(0.55, 1.4, 1.4, 1.25, 1.95, 0.35, 0.8, 0.9), 0.25, 0.65)
                        .colored(Anatomy.PINNING)
                        .glowing(0.6))
                .add(plate(polygon(6, 0.85).stretched(0.85, 1.1).moved(-0.2, 0), 0.15, 0.85)
                        .tapered(0.65))
                .add(eye(-0.05, 0.24, 0.85))
                .build('U');
    }

    static Model suppressor() {
        return new ModelBuilder()
                .add(plate(polygon(4, 1.0), 0.1, 0.7).tapered(0.55))
                .around(
                        4,
                        plate(Outline.of(1.05, -0.55, 1.35, -0.4, 1.35, 0.4, 1.05, 0.55), 0.7, 0.95)
                                .colored(Anatomy.SILENCING)
                                .glowing(0.8)
                                .spinning(-0.15))
                .add(plate(polygon(4, 0.4), 0.7, 2.0).tapered(0.1).colored(STEEL))
                .add(plate(polygon(6, 0.22), 1.9, 2.15)
                        .colored(Anatomy.SILENCING)
                        .glowing(1))
                .build('Y');
    }
}
