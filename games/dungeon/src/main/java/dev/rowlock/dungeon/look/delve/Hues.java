package dev.rowlock.dungeon.look.delve;

import dev.rowlock.dungeon.delve.DelveSpec;
import dev.rowlock.dungeon.look.mode.Stone;
import dev.rowlock.sim.look.Colors;
import java.util.List;

/**
 * A dungeon's colour, and the stone of its floors.
 *
 * @param glow of its portal and its lights
 */
record Hues(int glow, Stone rooms, Stone caverns, Stone lair) {
    static final Stone HUB = Stone.dressed(0x373444, 0x575064, 0xFFB45C);

    private static final List<Hues> BY_PORTAL = List.of(
            of(0x2B2F45, 0x4A5174, 0x5C8DFF, 0x4FD8E8),
            of(0x342E42, 0x564C70, 0xA27BFF, 0x7F9BFF),
            of(0x27373A, 0x42605E, 0x35D9B0, 0x9BE87A),
            of(0x37342C, 0x5E5846, 0xF2CE5A, 0xC8E060),
            of(0x2E3640, 0x566878, 0xA8E4FF, 0x8FF0DC));

    static Hues of(DelveSpec.Dungeon dungeon) {
        return BY_PORTAL.get((dungeon.portal() - 1) % BY_PORTAL.size());
    }

    private static Hues of(int floor, int wall, int glow, int fungus) {
        return new Hues(
                glow,
                Stone.dressed(floor, wall, glow),
                Stone.rough(Colors.mix(floor, 0x3A342C, 0.6f), Colors.mix(wall, 0x625444, 0.6f), fungus),
                Stone.dressed(Colors.mix(floor, 0x101420, 0.45f), Colors.mix(wall, 0x6E6444, 0.5f), 0xFFC878));
    }
}
