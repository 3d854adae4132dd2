package dev.rowlock.dungeon.look.ambush;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.rectangle;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Part;

/** A chest that faces down the screen, shut and open. */
final class ChestModels {
    private static final int WOOD = 0x9A5B2E;
    private static final int DARK = 0x24140C;

    private ChestModels() {}

    static Model shut() {
        return box().add(Part.of(rectangle(1.24, 0.86), 0.45, 0.72)
                        .tapered(0.85)
                        .colored(Colors.mix(WOOD, Colors.WHITE, 0.1f)))
                .add(band(-0.35, 0.76))
                .add(band(0.35, 0.76))
                .add(plate(rectangle(0.2, 0.14).moved(0, 0.44), 0.3, 0.62)
                        .colored(Palette.GOLD)
                        .glowing(0.8))
                .build('=');
    }

    static Model open() {
        return box().add(Part.of(rectangle(1.02, 0.62), 0.45, 0.47).colored(DARK))
                .add(plate(rectangle(1.24, 0.2).moved(0, -0.48), 0.4, 1.15).colored(WOOD))
                .add(band(-0.35, 0.44))
                .add(band(0.35, 0.44))
                .build('_');
    }

    private static ModelBuilder box() {
        return new ModelBuilder().add(Part.of(rectangle(1.2, 0.8), 0, 0.45).colored(WOOD));
    }

    private static Part band(double x, double top) {
        return plate(rectangle(0.13, 0.9).moved(x, 0), 0, top)
                .colored(Palette.GOLD)
                .glowing(0.25);
    }
}
