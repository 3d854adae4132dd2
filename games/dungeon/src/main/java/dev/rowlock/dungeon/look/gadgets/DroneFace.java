package dev.rowlock.dungeon.look.gadgets;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.dungeon.look.kit.Words.tiles;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;
import static dev.rowlock.sim.look.Outline.star;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.drone.DroneSpec;
import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.dungeon.look.kit.Palette;
import dev.rowlock.dungeon.look.kit.Words;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a kind of drone is shown. All of it follows from what the drone does, so a new one needs no look of its own.
 *
 * @param model about one unit in radius
 * @param lines what it does, in words
 */
record DroneFace(String name, Icon icon, int color, Model model, List<String> lines) {
    static final int FROST = 0x9FE4FF;

    private static final int EMBER = 0xFF9A3C;
    private static final int STEEL = 0xC9D3EE;

    /** A face for each kind, by its number. */
    static List<DroneFace> of(Catalog<DroneSpec> kinds) {
        List<String> names = Words.titles(kinds.ids());
        return IntStream.range(0, names.size())
                .mapToObj(kind -> of(names.get(kind), kinds.get(kind)))
                .toList();
    }

    private static DroneFace of(String name, DroneSpec drone) {
        List<String> lines = describe(drone);
        if (drone.web().isPresent()) {
            return new DroneFace(name, Icons.WEB, FROST, model(6, star(6, 0.62, 0.25), FROST), lines);
        } else if (drone.blast().isPresent()) {
            return new DroneFace(name, Icons.BOMB, EMBER, model(3, polygon(3, 0.62), EMBER), lines);
        } else if (drone.mend().isPresent()) {
            return new DroneFace(name, Icons.HEART, Palette.HEALTH, model(2, star(4, 0.6, 0.3), Palette.HEALTH), lines);
        }
        return new DroneFace(name, Icons.DRONE, Palette.GOLD, model(4, polygon(8, 0.4), Palette.GOLD), lines);
    }

    /** Rotors in the pilot's colour turn about a beacon in the kind's. */
    private static Model model(int rotors, Outline beacon, int color) {
        return new ModelBuilder()
                .around(
                        rotors,
                        plate(rectangle(0.8, 0.16).moved(0.6, 0), 0.7, 0.85)
                                .colored(STEEL)
                                .spinning(0.6))
                .around(
                        rotors,
                        plate(polygon(8, 0.32).moved(1.05, 0), 0.75, 0.95)
                                .glowing(0.5)
                                .spinning(0.6))
                .add(plate(polygon(6, 0.66), 0.55, 1.05).tapered(0.8).glowing(0.2))
                .add(plate(beacon, 1.05, 1.4).tapered(0.55).colored(color).glowing(1))
                .build('d');
    }

    private static List<String> describe(DroneSpec drone) {
        var lines = new ArrayList<String>();
        lines.add("Draws enemies within " + tiles(drone.lureRange()));
        drone.web().ifPresent(web -> lines.add("Slows, then freezes enemies within " + tiles(web.radius())));
        drone.mend()
                .ifPresent(mend -> lines.add("Heals pilots within " + tiles(mend.radius()) + " by "
                        + Words.percent(mend.perSecond()) + "% a second"));
        drone.blast()
                .ifPresent(blast ->
                        lines.add("Ends in a blast of " + blast.damage() + " within " + tiles(blast.radius())));
        lines.add("Lasts " + Fixed.toString(drone.seconds()) + " s, or " + drone.hits() + " hits");
        lines.add("Charges in " + Fixed.toString(drone.chargeSeconds()) + " s, sooner with kills");
        return List.copyOf(lines);
    }
}
