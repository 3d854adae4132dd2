package dev.rowlock.dungeon.look.happening;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.polygon;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;

/** The models of shrines and altars. */
final class Stonework {
    private static final int STONE = 0x77738F;
    private static final int BASALT = 0x3B3448;

    private Stonework() {}

    static Model shrine() {
        return new ModelBuilder()
                .add(plate(polygon(8, 0.85), 0, 0.08).glowing(0.6))
                .add(plate(polygon(8, 0.75), 0.08, 0.14).colored(STONE))
                .around(
                        4,
                        plate(polygon(4, 0.12).moved(0.55, 0), 0.14, 0.6)
                                .tapered(0.4)
                                .colored(STONE))
                .add(plate(polygon(4, 0.34), 0.14, 0.7).tapered(0.6).colored(STONE))
                .add(plate(polygon(4, 0.55), 0.95, 1.9).tapered(0).glowing(0.9).spinning(0.2))
                .build('A');
    }

    static Model altar() {
        return new ModelBuilder()
                .add(plate(Outline.star(5, 1, 0.65), 0, 0.15).colored(BASALT))
                .add(plate(polygon(5, 0.55), 0.15, 0.55).colored(STONE))
                .around(
                        5,
                        plate(polygon(3, 0.16).moved(0.78, 0), 0.15, 1.1)
                                .tapered(0)
                                .colored(0xE9DCC8))
                .add(plate(Outline.star(5, 0.4, 0.18), 0.55, 0.75).glowing(1).spinning(-0.15))
                .build('T');
    }
}
