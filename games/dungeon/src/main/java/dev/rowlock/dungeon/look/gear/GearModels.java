package dev.rowlock.dungeon.look.gear;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.loot.GearSlot;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** What gear looks like on the floor, in its rarity's colour. */
final class GearModels {
    private static final int STEEL = 0x4A5070;
    private static final double GLOW = 0.25;

    private GearModels() {}

    static Model of(GearSlot slot) {
        var model = new ModelBuilder();
        switch (slot) {
            case WEAPON ->
                model.add(plate(rectangle(0.18, 0.34).moved(-0.22, 0.16), 0.05, 0.17)
                                .colored(STEEL))
                        .add(plate(rectangle(0.85, 0.1).moved(0.06, -0.05), 0.08, 0.18)
                                .colored(STEEL))
                        .add(plate(rectangle(0.55, 0.22).moved(-0.1, -0.05), 0.05, 0.24)
                                .glowing(GLOW));
            case HELMET ->
                model.add(Part.of(polygon(8, 0.3), 0, 0.16).colored(STEEL))
                        .add(Part.of(polygon(8, 0.32), 0.16, 0.42).tapered(0.5).glowing(GLOW))
                        .add(plate(rectangle(0.4, 0.07), 0.4, 0.5).colored(STEEL));
            case ARMOUR ->
                model.add(plate(rectangle(0.6, 0.46), 0, 0.2).glowing(GLOW))
                        .pair(plate(polygon(6, 0.17).moved(0.18, 0.3), 0, 0.26).colored(STEEL))
                        .add(plate(polygon(4, 0.12), 0.2, 0.27).colored(STEEL));
            case BOOTS ->
                model.pair(plate(rectangle(0.5, 0.2).moved(0, 0.15), 0, 0.14).glowing(GLOW))
                        .pair(plate(rectangle(0.2, 0.2).moved(-0.14, 0.15), 0.14, 0.42)
                                .glowing(GLOW));
            case RING ->
                model.around(
                                8,
                                Part.of(rectangle(0.08, 0.19).moved(0.2, 0), 0, 0.12)
                                        .glowing(GLOW))
                        .add(Part.of(polygon(4, 0.13).moved(0.24, 0), 0.12, 0.3)
                                .tapered(0.3)
                                .colored(Colors.WHITE));
            case AMULET ->
                model.pair(plate(Outline.line(-0.42, 0.22, 0, 0, 0.05), 0, 0.05).colored(Colors.MUTED))
                        .add(plate(polygon(8, 0.22).moved(0.12, 0), 0, 0.12).glowing(GLOW))
                        .add(Part.of(polygon(4, 0.12).moved(0.12, 0), 0.12, 0.26)
                                .tapered(0)
                                .colored(Colors.WHITE));
        }
        return model.build(PieceIcons.of(slot).glyph());
    }

    /** A needle of light, far taller than any bullet. */
    static Model beam(Lustre lustre) {
        var model = new ModelBuilder()
                .add(Part.of(polygon(6, lustre.isPrize() ? 0.11 : 0.055), 0.3, lustre.beamTiles)
                        .tapered(0.15)
                        .glowing(1));
        if (lustre.isPrize()) {
            model.around(
                    3,
                    Part.of(polygon(4, 0.04).moved(0.36, 0), 0.1, 1.5)
                            .tapered(0)
                            .glowing(1)
                            .spinning(0.4));
        }
        return model.build('|');
    }
}
