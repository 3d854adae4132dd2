package dev.rowlock.dungeon.look.loot;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;
import static dev.rowlock.sim.look.Outline.star;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.loot.ItemSpec;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Part;

/** What an item looks like on the floor. All are upright and none is red, so none is taken for a bullet. */
enum ItemShape {
    GLOBE,
    FLASK,
    CRYSTAL,
    CHARGE,
    TROPHY;

    private static final int STEEL = 0x5A6080;
    private static final int GLASS = 0xDDF3FF;

    static ItemShape of(ItemSpec item, boolean isTrophy) {
        if (isTrophy) {
            return TROPHY;
        } else if (item.isUsedOnTouch()) {
            return GLOBE;
        } else if (item.blast().isPresent()) {
            return CHARGE;
        }
        return item.boon().isPresent() ? CRYSTAL : FLASK;
    }

    Model model() {
        return switch (this) {
            case GLOBE -> globe();
            case FLASK -> flask();
            case CRYSTAL -> crystal();
            case CHARGE -> charge();
            case TROPHY -> trophy();
        };
    }

    private static Model globe() {
        return new ModelBuilder()
                .add(Part.of(polygon(10, 0.18), 0.05, 0.2).tapered(1.6).glowing(0.15))
                .add(Part.of(polygon(10, 0.29), 0.2, 0.34).tapered(0.9).glowing(0.15))
                .add(Part.of(rectangle(0.38, 0.12), 0.34, 0.36)
                        .colored(Colors.WHITE)
                        .glowing(0.3))
                .add(Part.of(rectangle(0.12, 0.38), 0.34, 0.36)
                        .colored(Colors.WHITE)
                        .glowing(0.3))
                .build('+');
    }

    private static Model flask() {
        return new ModelBuilder()
                .add(Part.of(polygon(8, 0.3), 0, 0.45).tapered(0.35).glowing(0.6))
                .add(Part.of(polygon(8, 0.1), 0.45, 0.66).colored(GLASS).glowing(0.3))
                .add(plate(polygon(8, 0.13), 0.66, 0.76).colored(0xB98850))
                .build('!');
    }

    private static Model crystal() {
        return new ModelBuilder()
                .add(plate(polygon(6, 0.3), 0, 0.08).colored(STEEL))
                .add(Part.of(polygon(4, 0.04), 0.12, 0.42)
                        .tapered(6.5)
                        .glowing(0.4)
                        .spinning(0.3))
                .add(Part.of(polygon(4, 0.26), 0.42, 0.9)
                        .tapered(0)
                        .glowing(0.6)
                        .spinning(0.3))
                .build('$');
    }

    private static Model charge() {
        return new ModelBuilder()
                .add(plate(star(4, 0.38, 0.2), 0, 0.12).colored(STEEL))
                .add(Part.of(polygon(8, 0.22), 0.12, 0.36).glowing(0.7))
                .add(Part.of(polygon(8, 0.23), 0.36, 0.48).tapered(0.6).colored(STEEL))
                .add(Part.of(polygon(4, 0.07), 0.48, 0.6).colored(Colors.WHITE).glowing(1))
                .build('=');
    }

    private static Model trophy() {
        return new ModelBuilder()
                .add(plate(rectangle(0.55, 0.55), 0, 0.14).colored(STEEL))
                .add(Part.of(polygon(8, 0.2), 0.14, 0.45).tapered(0.3).glowing(0.3))
                .add(Part.of(polygon(8, 0.1), 0.45, 0.85).tapered(3.2).glowing(0.45))
                .add(plate(star(5, 0.26, 0.11), 0.85, 0.9).colored(STEEL).spinning(0.4))
                .build('Y');
    }
}
