package dev.rowlock.dungeon.look.pilot;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** The pilots' models, each about one unit in radius. */
public final class Ships {
    private static final int IRON = 0x4A4560;
    private static final int STEEL = 0xC9D3EE;

    static final Model WRECK = new ModelBuilder()
            .add(plate(Outline.of(0.3, 0.3, -0.3, 1.1, -1.0, 1.0, -0.5, 0.3).turned(0.06), 0, 0.2))
            .add(plate(Outline.of(0.5, -0.6, 0.2, -1.3, -0.5, -0.8), 0, 0.15))
            .add(plate(Outline.of(1.1, -0.2, 0.2, 0.5, -0.8, 0.3, -0.6, -0.4), 0, 0.4)
                    .tapered(0.5)
                    .colored(IRON))
            .build('+');

    /** Points at something out of sight. */
    static final Model POINTER = new ModelBuilder()
            .pair(plate(Outline.of(0.18, 0, 0.02, 0, -0.16, 0.2, -0.05, 0.2), 0.05, 0.08)
                    .glowing(0.5))
            .build('.');

    private Ships() {}

    /** The silhouette of a hull. One that a mod adds looks like the Vanguard. */
    public static Model of(String hullId) {
        ModelBuilder hull = switch (hullId) {
            case "bastion" -> bastion();
            case "wasp" -> wasp();
            case "corsair" -> corsair();
            case "widow" -> widow();
            default -> vanguard();
        };
        // The bright cockpit is about as large as the part that bullets can hit.
        return hull.add(plate(polygon(8, 0.4), 0.7, 0.95)
                        .tapered(0.6)
                        .colored(Colors.WHITE)
                        .glowing(1))
                .build('@');
    }

    private static ModelBuilder vanguard() {
        return new ModelBuilder()
                .pair(exhaust(-0.6, 0.32))
                .pair(wing(0.45, 0.3, -0.25, 1.15, -1.0, 1.25, -0.6, 0.25))
                .pair(barrel(1.1, 0.2, 0.72))
                .add(body(1.5, 0, 0.1, 0.55, -0.85, 0.4, -0.85, -0.4, 0.1, -0.55));
    }

    private static ModelBuilder bastion() {
        return new ModelBuilder()
                .pair(exhaust(-0.75, 0.8))
                .pair(wing(0.75, 0.6, 0.5, 1.2, -0.7, 1.2, -0.95, 0.6))
                .pair(plate(Outline.of(1.3, 0.1, 1.05, 0.85, 0.8, 0.7, 0.95, 0.1), 0.2, 0.7)
                        .colored(STEEL))
                .add(body(0.9, 0.4, 0.4, 0.8, -0.85, 0.7, -0.85, -0.7, 0.4, -0.8, 0.9, -0.4));
    }

    private static ModelBuilder wasp() {
        return new ModelBuilder()
                .add(exhaust(-0.95, 0))
                .pair(wing(0.2, 0.2, -1.3, 0.95, -0.45, 0.15))
                .pair(wing(0.85, 0.1, 0.4, 0.6, 0.4, 0.1))
                .add(body(1.8, 0, 0, 0.42, -1.1, 0.15, -1.1, -0.15, 0, -0.42));
    }

    private static ModelBuilder corsair() {
        return new ModelBuilder()
                .pair(exhaust(-0.65, 0.25))
                .pair(wing(-0.1, 0.3, 1.2, 1.1, -0.35, 1.15, -0.85, 0.3))
                .pair(barrel(1.4, 0.9, 0.2))
                .add(body(0.7, 0.3, -0.2, 0.58, -0.9, 0.35, -0.9, -0.35, -0.2, -0.58, 0.7, -0.3));
    }

    private static ModelBuilder widow() {
        return new ModelBuilder()
                .pair(wing(0.2, 0.45, 0.7, 0.75, 1.5, 0.55, 0.45, 0.25))
                .pair(wing(-0.25, 0.4, -0.1, 0.95, 0.45, 1.4, 0.15, 0.4))
                .pair(wing(-0.55, 0.3, -1.0, 1.3, -0.4, 0.9, -0.2, 0.4))
                .add(plate(polygon(8, 0.55).moved(-0.85, 0), 0.2, 0.6)
                        .tapered(0.6)
                        .colored(STEEL))
                .add(body(0.9, 0, 0.35, 0.55, -0.5, 0.5, -0.5, -0.5, 0.35, -0.55));
    }

    private static Part body(double... corners) {
        return plate(Outline.of(corners), 0.2, 0.75).tapered(0.65).glowing(0.25);
    }

    private static Part wing(double... corners) {
        return plate(Outline.of(corners), 0.25, 0.5).glowing(0.35);
    }

    private static Part barrel(double length, double x, double y) {
        return plate(rectangle(length, 0.18).moved(x, y), 0.3, 0.55).colored(STEEL);
    }

    private static Part exhaust(double x, double y) {
        return plate(Outline.of(0, -0.18, 0, 0.18, -0.9, 0).moved(x, y), 0.3, 0.4)
                .colored(0xBFF4FF)
                .glowing(1);
    }
}
