package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** The models that dress the hub and the floors. Those on the ground are low, since pilots fly through them. */
final class Ornaments {
    private static final int IRON = 0x2C2E40;
    private static final int BONE = 0x8C8A86;

    /** Stands on a wall. */
    static final Model BRAZIER = new ModelBuilder()
            .add(Part.of(Outline.polygon(6, 0.26), 0.5, 0.95).tapered(0.6).colored(IRON))
            .add(Part.of(Outline.polygon(6, 0.18), 0.95, 1.15).tapered(2.3).colored(IRON))
            .add(Part.of(Outline.star(7, 0.3, 0.24), 1.15, 1.6)
                    .tapered(0)
                    .glowing(0.9)
                    .spinning(0.4))
            .add(Part.of(Outline.star(3, 0.2, 0.11), 1.2, 1.9)
                    .tapered(0)
                    .glowing(1)
                    .spinning(-0.7))
            .build('^');

    /** Grows from a cavern's wall. */
    static final Model CRYSTALS = new ModelBuilder()
            .add(Part.of(Outline.polygon(5, 0.2).moved(0.24, 0.1), 0.4, 1.35)
                    .tapered(0)
                    .glowing(0.6))
            .add(Part.of(Outline.polygon(5, 0.17).moved(-0.16, 0.24), 0.4, 1.15)
                    .tapered(0)
                    .glowing(0.5))
            .add(Part.of(Outline.polygon(6, 0.27).moved(-0.08, -0.1), 0.4, 1.9)
                    .tapered(0)
                    .glowing(0.9))
            .build('^');

    /** Breaks up the line of a cavern's wall. */
    static final Model CRAG = new ModelBuilder()
            .add(Part.of(Outline.polygon(5, 0.42).moved(0.22, 0.14), 0, 1.0).tapered(0.45))
            .add(Part.of(Outline.polygon(6, 0.6).moved(-0.05, -0.04), 0, 1.35).tapered(0.25))
            .build('#');

    static final Model FUNGI = new ModelBuilder()
            .add(cap(0.2, -0.12, 0.08))
            .add(cap(-0.08, 0.2, 0.1))
            .add(cap(-0.1, -0.1, 0.15))
            .build('"');

    static final Model RUBBLE = new ModelBuilder()
            .add(Part.of(Outline.polygon(4, 0.09).moved(-0.25, 0.2), 0, 0.07).tapered(0.6))
            .add(Part.of(Outline.polygon(5, 0.12).moved(0.26, 0.14), 0, 0.1).tapered(0.6))
            .add(Part.of(Outline.polygon(5, 0.21).moved(-0.04, -0.08), 0, 0.17).tapered(0.65))
            .build(',');

    static final Model BONES = new ModelBuilder()
            .add(Part.of(Outline.line(-0.36, -0.1, 0.1, 0.28, 0.06), 0, 0.04).colored(BONE))
            .add(Part.of(Outline.line(-0.3, 0.24, 0.08, -0.04, 0.06), 0, 0.07).colored(BONE))
            .add(Part.of(Outline.polygon(7, 0.13).moved(0.24, -0.16), 0, 0.16)
                    .tapered(0.6)
                    .colored(BONE))
            .build(',');

    /** A whirl of radius 1 inside a ring of standing stones. */
    static final Model PORTAL = new ModelBuilder()
            .add(Part.of(Outline.polygon(16, 0.92), 0, 0.02).colored(0x0C0A1C))
            .around(
                    6,
                    Part.of(Outline.of(0.2, 0, 0.62, -0.1, 0.85, 0.22, 0.55, 0.1), 0.02, 0.03)
                            .glowing(0.55)
                            .spinning(0.2))
            .around(
                    3,
                    Part.of(Outline.of(0.05, 0, 0.32, -0.1, 0.5, 0.2, 0.28, 0.08), 0.03, 0.05)
                            .glowing(0.9)
                            .spinning(0.5))
            .add(Part.of(Outline.polygon(10, 0.1), 0.05, 0.07)
                    .colored(Colors.WHITE)
                    .glowing(1))
            .around(
                    8,
                    Part.of(Outline.rectangle(0.16, 0.24).moved(1.06, 0), 0, 0.36)
                            .tapered(0.7)
                            .colored(0x5A5F80))
            .around(
                    8,
                    Part.of(Outline.polygon(4, 0.06).moved(1.06, 0), 0.36, 0.56)
                            .tapered(0)
                            .glowing(1))
            .build('O');

    private Ornaments() {}

    private static Part cap(double x, double y, double radius) {
        return Part.of(Outline.polygon(7, radius).moved(x, y), radius / 2, 1.4 * radius)
                .tapered(0.35)
                .glowing(0.35);
    }
}
