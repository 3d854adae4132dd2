package dev.rowlock.dungeon.look.arsenal;

import static dev.rowlock.sim.look.Outline.line;
import static dev.rowlock.sim.look.Outline.mirrored;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.rectangle;
import static dev.rowlock.sim.look.Outline.star;

import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.math.Fixed;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;

/** The icon of each card, mod and perk: that of the stat that it raises most, unless it has one of its own. */
final class Emblems {
    private static final Outline ROUND = mirrored(0, -0.9, 0.2, -0.5, 0.2, 0.8);

    private static final Icon TWIN = Icon.of('"', ROUND.moved(-0.35, 0)).lit(ROUND.moved(0.35, 0));
    private static final Icon FORK = Icon.of(
                    'Y', line(0, 0.95, 0, 0, 0.24), line(0, 0.1, -0.6, -0.55, 0.2), line(0, 0.1, 0.6, -0.55, 0.2))
            .lit(polygon(12, 0.25).moved(-0.68, -0.65), polygon(12, 0.25).moved(0.68, -0.65));
    private static final Icon CLIP = Icon.of('#', rectangle(1.8, 0.4).moved(0, 0.7))
            .lit(
                    ROUND.stretched(1, 0.8).moved(-0.58, -0.15),
                    ROUND.stretched(1, 0.8).moved(0, -0.15),
                    ROUND.stretched(1, 0.8).moved(0.58, -0.15));
    private static final Icon HOURGLASS = Icon.of('8', mirrored(0.6, -0.75, 0.08, 0, 0.6, 0.75))
            .lit(rectangle(1.5, 0.2).moved(0, -0.85), rectangle(1.5, 0.2).moved(0, 0.85));
    private static final Icon SKEWER = Icon.of(
                    '+', polygon(12, 0.36).moved(-0.45, 0), polygon(12, 0.36).moved(0.3, 0))
            .lit(rectangle(2, 0.14).moved(-0.1, 0), polygon(3, 0.3).moved(0.9, 0))
            .turned(-0.125);
    private static final Icon CROSS =
            Icon.of('+', rectangle(1.7, 0.6), rectangle(0.6, 1.7)).lit(star(4, 0.42, 0.14));
    private static final Icon CRACKED_GEM =
            Icons.GEM.shaded(line(-0.1, -0.7, 0.2, -0.1, 0.12), line(0.2, -0.1, -0.1, 0.6, 0.12));
    private static final Icon FANGS = Icon.of('W', rectangle(1.8, 0.4).moved(0, -0.6))
            .lit(Outline.of(-0.8, -0.4, -0.2, -0.4, -0.45, 0.9), Outline.of(0.2, -0.4, 0.8, -0.4, 0.45, 0.9));

    private static final Map<String, Icon> BY_ID = Map.of(
            "glassCannon", CRACKED_GEM,
            "sniper", Icons.TARGET,
            "longBarrel", Icons.RIFLE,
            "venomTips", Icons.DROP,
            "scope", Icons.TARGET);

    private Emblems() {}

    static Icon of(String id, Modifiers effect) {
        Stat raised = Arrays.stream(Stat.values())
                .max(Comparator.comparingLong(stat -> rise(effect, stat)))
                .orElseThrow();
        return BY_ID.getOrDefault(id, of(raised));
    }

    private static long rise(Modifiers effect, Stat stat) {
        long change = (long) effect.addedTo(stat) + effect.factorOn(stat) - Fixed.ONE;
        return stat == Stat.DAMAGE_TAKEN ? -change : change;
    }

    private static Icon of(Stat stat) {
        return switch (stat) {
            case DAMAGE -> Icons.BULLET;
            case HEALTH -> Icons.HEART;
            case FIRE_RATE -> Icons.FLAME;
            case MOVE_SPEED -> Icons.DASH;
            case SHOT_SPEED, RANGE -> Icons.ARROW;
            case SHOTS -> TWIN;
            case PELLETS -> Icons.SPREAD;
            case SPLITS -> FORK;
            case POISON -> Icons.DROP;
            case LEECH -> FANGS;
            case STASIS -> Icons.WEB;
            case CRIT_CHANCE -> Icons.STAR;
            case CRIT_DAMAGE -> Icons.DAGGER;
            case MAGAZINE -> CLIP;
            case RELOAD_SPEED -> HOURGLASS;
            case PIERCE -> SKEWER;
            case KNOCKBACK -> Icons.BLAST;
            case EXECUTION -> Icons.SKULL;
            case REGENERATION -> CROSS;
            case DAMAGE_TAKEN -> Icons.SHIELD;
        };
    }
}
