package dev.rowlock.dungeon.look.quest;

import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.people.PeopleSpec;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** The people, who face along x, and the stones that they speak of. */
final class Models {
    private static final int SKIN = 0xE8B992, IRON = 0x33364A, STEEL = 0x9AA4C0, STONE = 0x5A5468, WOOD = 0x7A5636;
    private static final int FLAME = 0xFFE9B8;

    static final Model WAYSTONE = new ModelBuilder()
            .add(Part.of(polygon(8, 1.1), 0, 0.14).tapered(0.92).colored(STONE))
            .add(Part.of(polygon(4, 0.55), 0.14, 1.5).tapered(0.62).colored(IRON))
            .add(Part.of(polygon(4, 0.5), 0.7, 0.8).glowing(1))
            .add(Part.of(polygon(4, 0.34), 1.5, 2).tapered(0).glowing(0.9))
            .around(
                    4,
                    Part.of(polygon(4, 0.12).moved(0.85, 0), 0.8, 1.15)
                            .tapered(0)
                            .glowing(1)
                            .spinning(0.1))
            .build('W');

    /** Flat, since the party arrives on top of it. */
    static final Model WAYPOINT = new ModelBuilder()
            .add(Part.of(polygon(8, 1.1), 0, 0.04).colored(IRON))
            .add(Part.of(Outline.star(4, 0.9, 0.25), 0.04, 0.06).glowing(0.9))
            .around(
                    4,
                    Part.of(polygon(4, 0.16).moved(2.2, 0), 0.5, 1.1)
                            .tapered(0)
                            .glowing(1)
                            .spinning(0.05))
            .build('w');

    static final Model RELIC = new ModelBuilder()
            .add(Part.of(polygon(6, 0.7), 0, 0.2).tapered(0.8).colored(STONE))
            .add(Part.of(polygon(6, 0.14), 0.2, 0.65).colored(STEEL))
            .add(Part.of(rectangle(0.72, 0.2), 0.65, 0.8).glowing(0.4))
            .around(
                    2,
                    Part.of(rectangle(0.16, 0.2).moved(0.28, 0), 0.8, 1.7)
                            .tapered(0.7)
                            .glowing(0.8))
            .build('Y');

    private Models() {}

    static Costume costumeOf(PeopleSpec.Figure figure) {
        return switch (figure) {
            case SOLDIER -> new Costume(soldier(), 0x6F95F0);
            case SMITH -> new Costume(smith(), 0xE8A050);
            case SCHOLAR -> new Costume(scholar(), 0x6CC890);
            case LAMPLIGHTER -> new Costume(lamplighter(), 0xF2D878);
        };
    }

    private static Model soldier() {
        return person(1)
                .pair(Part.of(polygon(6, 0.16).moved(0, 0.36), 0.92, 1.02).colored(Palette.GOLD))
                .add(Part.of(rectangle(0.3, 0.34).moved(0.16, 0), 1.36, 1.39).colored(IRON))
                .add(Part.of(polygon(8, 0.22), 1.36, 1.58).tapered(1.25))
                .add(Part.of(polygon(4, 0.04).moved(0.1, 0.56), 0, 2).colored(WOOD))
                .add(Part.of(Outline.of(0.1, 0.54, 0.1, 0.6, -0.5, 0.95), 1.5, 1.95)
                        .glowing(0.4))
                .build('M');
    }

    private static Model smith() {
        return person(1.3)
                .add(Part.of(rectangle(0.12, 0.55).moved(0.38, 0), 0.2, 0.85).colored(0x5A3A24))
                .add(Part.of(polygon(8, 0.25).moved(-0.04, 0), 1.32, 1.46)
                        .tapered(0.6)
                        .colored(0xD8D8E0))
                .add(Part.of(polygon(6, 0.13).moved(-0.22, 0), 1.4, 1.58)
                        .tapered(0.6)
                        .colored(0xD8D8E0))
                .add(Part.of(polygon(4, 0.05).moved(0.2, 0.66), 0.3, 1.1).colored(WOOD))
                .add(Part.of(rectangle(0.46, 0.24).moved(0.2, 0.66), 1.1, 1.34).colored(STEEL))
                .build('B');
    }

    private static Model scholar() {
        return person(0.85)
                .add(Part.of(rectangle(0.26, 0.5).moved(-0.36, 0), 0.5, 1.1).colored(WOOD))
                .add(Part.of(rectangle(0.3, 0.44).moved(0.42, 0), 0.78, 0.82).colored(FLAME))
                .add(Part.of(polygon(10, 0.4).moved(-0.08, 0), 1.38, 1.43).colored(0x3E6A50))
                .add(Part.of(polygon(8, 0.22).moved(-0.05, 0), 1.43, 1.75).tapered(0.4))
                .add(Part.of(polygon(4, 0.04).moved(0.15, -0.5), 0, 1.6).colored(WOOD))
                .add(Part.of(Outline.star(4, 0.2, 0.07).moved(0.15, -0.5), 1.6, 1.68)
                        .colored(Palette.GOLD)
                        .glowing(0.7))
                .build('S');
    }

    private static Model lamplighter() {
        return new ModelBuilder()
                .pair(Part.of(rectangle(0.3, 0.14).moved(0.04, 0.16), 0, 0.18).colored(IRON))
                .add(Part.of(polygon(8, 0.3), 0.18, 0.6).tapered(0.85).colored(0xB08040))
                .add(Part.of(rectangle(0.4, 0.48), 0.62, 0.95).colored(STEEL))
                .pair(Part.of(rectangle(0.05, 0.1).moved(0.21, 0.12), 0.74, 0.88)
                        .colored(0x7FF0FF)
                        .glowing(1))
                .add(Part.of(polygon(6, 0.1), 0.95, 1.3).tapered(0).glowing(1))
                .add(Part.of(polygon(4, 0.03).moved(0.25, 0.42), 0.3, 1.25).colored(IRON))
                .add(Part.of(polygon(6, 0.13).moved(0.25, 0.42), 1.25, 1.5)
                        .colored(FLAME)
                        .glowing(1))
                .build('w');
    }

    private static ModelBuilder person(double girth) {
        return new ModelBuilder()
                .pair(Part.of(rectangle(0.4, 0.17).moved(0.12, 0.16), 0, 0.16).colored(IRON))
                .add(Part.of(polygon(8, 0.42 * girth).stretched(0.8, 1), 0.16, 1)
                        .tapered(0.7))
                .pair(Part.of(polygon(6, 0.11).moved(0.05, 0.4 * girth), 0.5, 0.95))
                .add(Part.of(polygon(8, 0.23), 1, 1.36).colored(SKIN))
                .pair(Part.of(rectangle(0.05, 0.06).moved(0.21, 0.09), 1.16, 1.26)
                        .colored(IRON));
    }

    /** A person's model, and the colour of their clothes and their name. */
    record Costume(Model model, int color) {}
}
