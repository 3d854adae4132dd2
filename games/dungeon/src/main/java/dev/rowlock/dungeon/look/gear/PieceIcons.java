package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.loot.GearSlot;
import dev.rowlock.dungeon.loot.PieceSpec;
import dev.rowlock.dungeon.pilot.Stat;
import dev.rowlock.sim.look.Icon;
import dev.rowlock.sim.look.Icons;
import dev.rowlock.sim.look.Outline;
import dev.rowlock.sim.look.Part;
import java.util.ArrayList;
import java.util.List;

/** Draws a kind of gear from what it is: its slot or weapon, a badge for its bonus, and a sunburst if it is unique. */
final class PieceIcons {
    private static final double BODY_SCALE = 0.88, BADGE_SCALE = 0.36, BADGE_AT = -0.68;
    private static final int BADGE_GROUND = 0x141829;

    private PieceIcons() {}

    static Icon of(PieceSpec piece, Icon body) {
        var layers = new ArrayList<Icon.Layer>();
        if (piece.isUnique()) {
            layers.add(new Icon.Layer(List.of(Outline.star(12, 1.15, 0.8)), Part.TINT, -0.62f));
        }
        add(layers, body, BODY_SCALE, 0.08);
        layers.add(new Icon.Layer(List.of(Outline.polygon(16, 0.44).moved(BADGE_AT, BADGE_AT)), BADGE_GROUND, 0));
        add(layers, badge(piece.bonus().stat()), BADGE_SCALE, BADGE_AT);
        return new Icon(body.glyph(), layers);
    }

    static Icon of(GearSlot slot) {
        return switch (slot) {
            case WEAPON -> Icons.PISTOL;
            case HELMET -> Icons.HELMET;
            case ARMOUR -> Icons.ARMOUR;
            case BOOTS -> Icons.BOOT;
            case RING -> Icons.RING;
            case AMULET -> Icons.AMULET;
        };
    }

    private static Icon badge(Stat stat) {
        return switch (stat) {
            case DAMAGE -> Icons.FLAME;
            case HEALTH -> Icons.HEART;
            case FIRE_RATE -> Icons.BOLT;
            case MOVE_SPEED, SHOT_SPEED -> Icons.DASH;
            case CRIT_CHANCE -> Icons.TARGET;
            case CRIT_DAMAGE -> Icons.BLAST;
            case MAGAZINE, RELOAD_SPEED -> Icons.BULLET;
            case RANGE, PIERCE -> Icons.ARROW;
            case POISON, EXECUTION -> Icons.SKULL;
            case LEECH -> Icons.DROP;
            case REGENERATION -> Icons.POTION;
            case DAMAGE_TAKEN -> Icons.SHIELD;
            default -> Icons.STAR;
        };
    }

    private static void add(List<Icon.Layer> layers, Icon icon, double scale, double shift) {
        for (Icon.Layer layer : icon.layers()) {
            List<Outline> outlines = layer.outlines().stream()
                    .map(outline -> outline.stretched(scale, scale).moved(shift, shift))
                    .toList();
            layers.add(new Icon.Layer(outlines, layer.color(), layer.lightness()));
        }
    }
}
