package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** The hub's stations, each on a plinth. */
final class StationModels {
    private static final int STONE = 0x5A5468;
    private static final int IRON = 0x33364A;
    private static final int WOOD = 0x6A4A30;

    static final Model KEEPER = plinth().add(
                    Part.of(Outline.polygon(8, 0.5), 0.14, 1.2).tapered(0.45).colored(0x4A3E86))
            .add(Part.of(Outline.polygon(8, 0.2), 1.2, 1.45).colored(0xFFE9B8).glowing(0.8))
            .add(Part.of(Outline.polygon(8, 0.4), 1.45, 2.15).tapered(0).colored(0x4A3E86))
            .around(
                    3,
                    Part.of(Outline.rectangle(0.05, 0.36).moved(0.85, 0), 0.7, 1.25)
                            .glowing(0.8)
                            .spinning(0.12))
            .build('K');

    static final Model STASH = plinth().add(
                    Part.of(Outline.rectangle(1.3, 0.85), 0.14, 0.65).colored(WOOD))
            .add(Part.of(Outline.rectangle(1.36, 0.9), 0.65, 0.7).glowing(0.8))
            .add(Part.of(Outline.rectangle(1.3, 0.85), 0.7, 0.95).tapered(0.8).colored(WOOD))
            .around(
                    2,
                    Part.of(Outline.rectangle(0.14, 0.92).moved(0.38, 0), 0.14, 0.98)
                            .tapered(0.9)
                            .glowing(0.2))
            .build('S');

    static final Model ARMOURY = plinth().add(Part.of(Outline.rectangle(0.8, 0.6), 0.14, 0.55)
                    .tapered(0.55)
                    .colored(IRON))
            .add(Part.of(Outline.of(-0.6, -0.26, 0.3, -0.26, 0.85, 0, 0.3, 0.26, -0.6, 0.26), 0.55, 0.8)
                    .colored(0x7C84A4))
            .add(Part.of(Outline.rectangle(0.1, 0.4).moved(-0.35, 0), 1.25, 1.34)
                    .colored(Palette.GOLD)
                    .spinning(0.1))
            .add(Part.of(Outline.of(-0.6, 0, -0.3, -0.09, 0.55, -0.09, 0.8, 0, 0.55, 0.09, -0.3, 0.09), 1.25, 1.35)
                    .glowing(0.9)
                    .spinning(0.1))
            .build('A');

    static final Model HANGAR = plinth().add(
                    Part.of(Outline.polygon(6, 0.8), 0.14, 0.24).tapered(0.9).colored(IRON))
            .around(
                    3,
                    Part.of(Outline.rectangle(0.16, 0.22).moved(0.85, 0), 0.14, 0.9)
                            .tapered(0.4)
                            .glowing(0.3))
            .add(Part.of(Outline.of(0.65, 0, -0.45, 0.5, -0.2, 0, -0.45, -0.5), 0.95, 1.15)
                    .tapered(0.4)
                    .glowing(0.8)
                    .spinning(0.1))
            .build('H');

    static final Model QUARTERS = plinth().add(
                    Part.of(Outline.polygon(6, 0.85), 0.14, 0.6).tapered(0.9).colored(0x8A8070))
            .add(Part.of(Outline.rectangle(0.36, 0.1).moved(0, 0.72), 0.14, 0.58)
                    .colored(0xFFE9B8)
                    .glowing(1))
            .add(Part.of(Outline.polygon(6, 0.95), 0.6, 1.4).tapered(0.05))
            .add(Part.of(Outline.of(0, -0.03, 0.45, 0, 0, 0.03), 1.45, 1.75)
                    .colored(Palette.GOLD)
                    .glowing(0.4))
            .build('Q');

    private StationModels() {}

    private static ModelBuilder plinth() {
        return new ModelBuilder()
                .add(Part.of(Outline.polygon(8, 1.15), 0, 0.14).tapered(0.92).colored(STONE));
    }
}
