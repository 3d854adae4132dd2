package dev.rowlock.dungeon.look.champion;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.polygon;

import dev.rowlock.dungeon.champion.Affix;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;

/** How an affix shows: a colour, and shapes of its own that circle a body of radius 1. */
record Aura(int color, Model model) {
    static Aura of(Affix affix) {
        return switch (affix) {
            case VAMPIRIC ->
                circling(
                        0xFF3355,
                        3,
                        0.3,
                        Outline.of(0.35, 0, 0, 0.2, 0.1, 0.7, -0.4, 0, 0.1, -0.7, 0, -0.2),
                        0.15,
                        0.9);
            case SHIELDING ->
                circling(
                        0xDDE6FF,
                        3,
                        -0.15,
                        Outline.of(0.05, 0.55, 0.2, 0, 0.05, -0.55, -0.1, -0.5, 0, 0, -0.1, 0.5),
                        0.9,
                        0.9);
            case HEALTH_LINK -> circling(0xFF8FD0, 4, 0.12, Outline.star(4, 0.4, 0.17), 0.2, 0.9);
            case MOLTEN -> circling(0xFF7A1F, 7, 0.08, polygon(5, 0.3), 0.8, 0.15);
            case FROZEN -> circling(0x8FE3FF, 5, -0.06, polygon(4, 0.26), 1.5, 0);
            case THUNDERING ->
                circling(
                        0xFFF04D,
                        3,
                        0.55,
                        Outline.of(0.3, 0.7, -0.2, 0, 0, -0.05, -0.3, -0.7, 0.3, 0.1, 0.08, 0.12),
                        0.15,
                        1);
            case TELEPORTING -> circling(0xB88CFF, 2, -0.4, polygon(4, 0.4), 0.5, 0.5);
            case FAST -> circling(0x6BFFD0, 3, 1, Outline.of(0, 0.5, 0.3, -0.3, 0, -0.05, -0.3, -0.3), 0.12, 1);
        };
    }

    private static Aura circling(
            int color, int copies, double turnsPerSecond, Outline shape, double height, double taper) {
        Part part = plate(shape.moved(1.8, 0), 0.3, 0.3 + height)
                .tapered(taper)
                .colored(color)
                .glowing(0.9)
                .spinning(turnsPerSecond);
        return new Aura(color, new ModelBuilder().around(copies, part).build(' '));
    }
}
