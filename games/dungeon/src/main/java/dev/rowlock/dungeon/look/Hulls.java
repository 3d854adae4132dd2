package dev.rowlock.dungeon.look;

import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;
import static dev.rowlock.sim.look.Outline.star;

import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The models. Each is about one unit in radius, to be scaled to its body, and its shape hints at how it shoots. */
final class Hulls {
    private static final int IRON = 0x4A4560;
    private static final int STEEL = 0x8C87A8;
    private static final int BONE = 0xE9DCC8;
    private static final int EMBER = 0xFFE9A8;

    /** The bright cockpit is about as large as the part that bullets can hit. */
    static final Model SHIP = new Builder()
            .pair(plate(Outline.of(-0.6, 0.15, -0.6, 0.5, -1.5, 0.32), 0.3, 0.4)
                    .colored(0xBFF4FF)
                    .glowing(1))
            .pair(plate(Outline.of(0.45, 0.3, -0.25, 1.15, -1.0, 1.25, -0.6, 0.25), 0.25, 0.5)
                    .glowing(0.35))
            .pair(plate(rectangle(1.1, 0.18).moved(0.2, 0.72), 0.3, 0.55).colored(0xC9D3EE))
            .add(plate(Outline.of(1.5, 0, 0.1, 0.55, -0.85, 0.4, -0.85, -0.4, 0.1, -0.55), 0.2, 0.75)
                    .tapered(0.65)
                    .glowing(0.25))
            .add(plate(polygon(8, 0.4), 0.7, 0.95)
                    .tapered(0.6)
                    .colored(Colors.WHITE)
                    .glowing(1))
            .build('@');

    static final Model WRECK = new Builder()
            .add(plate(Outline.of(0.3, 0.3, -0.3, 1.1, -1.0, 1.0, -0.5, 0.3).turned(0.06), 0, 0.2))
            .add(plate(Outline.of(0.5, -0.6, 0.2, -1.3, -0.5, -0.8), 0, 0.15))
            .add(plate(Outline.of(1.1, -0.2, 0.2, 0.5, -0.8, 0.3, -0.6, -0.4), 0, 0.4)
                    .tapered(0.5)
                    .colored(IRON))
            .build('+');

    /** Stands on a wall. */
    static final Model BEACON = new Builder()
            .add(Part.of(polygon(8, 0.5), 0.6, 0.9).tapered(0.75).colored(0x3B4060))
            .add(Part.of(polygon(4, 0.03), 0.95, 1.3).tapered(9).glowing(0.4).spinning(0.15))
            .add(Part.of(polygon(4, 0.27), 1.3, 2.1).tapered(0).glowing(1).spinning(0.15))
            .build('^');

    /** Points at something out of sight. */
    static final Model POINTER = new Builder()
            .pair(plate(Outline.of(0.18, 0, 0.02, 0, -0.16, 0.2, -0.05, 0.2), 0.05, 0.08)
                    .glowing(0.5))
            .build('.');

    private static final Map<String, Skin> SKINS = Map.of(
            "drone", new Skin(drone(), 0xE5484D),
            "stinger", new Skin(stinger(), 0xFF9A2E),
            "gunner", new Skin(gunner(), 0xE8672F),
            "lancer", new Skin(lancer(), 0xF25CA2),
            "pulsar", new Skin(pulsar(), 0xC04CF0),
            "spinner", new Skin(spinner(), 0xF03FC0),
            "bulwark", new Skin(bulwark(), 0xC9383F),
            "warden", new Skin(warden(), 0xF0452F),
            "weaver", new Skin(weaver(), 0xB445FF));

    private Hulls() {}

    /** A kind of enemy that has no model of its own gets a spiked one, whose shape and colour follow from its id. */
    static Skin skinOf(String id) {
        Skin skin = SKINS.get(id);
        if (skin != null) {
            return skin;
        }
        int variety = Math.floorMod(id.hashCode(), 20);
        Model model = new Builder()
                .add(plate(star(4 + variety % 5, 1.2, 0.65), 0.1, 0.4)
                        .colored(STEEL)
                        .spinning(0.2))
                .add(plate(polygon(4 + variety % 5, 0.75), 0.3, 0.9).tapered(0.55))
                .add(eye(0.2, 0.26, 0.9))
                .build(id.charAt(0));
        return new Skin(model, Colors.mix(0xFF7A2E, 0xC04CF0, variety / 19f));
    }

    private static Model drone() {
        return new Builder()
                .pair(plate(Outline.of(0.2, 0.5, 1.25, 0.4, 0.6, 1.0, -0.3, 1.05), 0.3, 0.55)
                        .colored(STEEL))
                .add(plate(polygon(8, 0.92), 0.25, 1.0).tapered(0.62))
                .add(eye(0.22, 0.34, 1.0))
                .build('d');
    }

    private static Model stinger() {
        return new Builder()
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

    private static Model gunner() {
        Part barrel = plate(rectangle(1.0, 0.24).moved(0.95, 0), 0.4, 0.7).colored(STEEL);
        return new Builder()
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

    private static Model lancer() {
        return new Builder()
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

    private static Model pulsar() {
        return new Builder()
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

    private static Model spinner() {
        return new Builder()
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

    private static Model bulwark() {
        return new Builder()
                .pair(plate(rectangle(1.3, 0.35).moved(-0.3, 0.68), 0, 0.3).colored(IRON))
                .add(plate(rectangle(1.3, 1.15).moved(-0.25, 0), 0.15, 0.7).tapered(0.75))
                .pair(plate(Outline.of(0.85, 0.42, 0.5, 1.25, 0.2, 1.15, 0.5, 0.42), 0.05, 0.75)
                        .colored(STEEL))
                .add(plate(rectangle(0.42, 0.8).moved(0.76, 0), 0.05, 0.95)
                        .tapered(0.85)
                        .colored(BONE))
                .pair(plate(rectangle(0.5, 0.14).moved(-0.2, 0.2), 0.7, 0.76)
                        .colored(EMBER)
                        .glowing(1))
                .build('B');
    }

    private static Model warden() {
        return new Builder()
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

    private static Model weaver() {
        var spider = new Builder();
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

    private static Part plate(Outline outline, double bottom, double top) {
        return Part.of(outline, bottom, top).tapered(0.9);
    }

    private static Part eye(double x, double radius, double height) {
        return Part.of(polygon(8, radius).moved(x, 0), height, height + 0.15)
                .tapered(0.6)
                .colored(EMBER)
                .glowing(1);
    }

    /** A kind of enemy's model and colour. */
    record Skin(Model model, int color) {}

    private static final class Builder {
        private final List<Part> parts = new ArrayList<>();

        Builder add(Part part) {
            parts.add(part);
            return this;
        }

        /** Adds a part and its mirror image. */
        Builder pair(Part part) {
            return add(part).add(part.shaped(part.outline().stretched(1, -1)));
        }

        /** Adds copies of a part at equal angles about the origin. */
        Builder around(int copies, Part part) {
            for (int copy = 0; copy < copies; copy++) {
                add(part.shaped(part.outline().turned((double) copy / copies)));
            }
            return this;
        }

        Model build(char glyph) {
            parts.sort(Comparator.comparingDouble(Part::top));
            return new Model(glyph, parts);
        }
    }
}
