package dev.rowlock.dungeon.look.foes;

import static dev.rowlock.dungeon.look.kit.ModelBuilder.plate;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.star;

import dev.rowlock.dungeon.look.kit.ModelBuilder;
import dev.rowlock.sim.look.Colors;
import dev.rowlock.sim.look.Model;
import java.util.Map;

/** The enemies' models. Each is about one unit in radius, to be scaled to its body. */
public final class Skins {
    private static final Map<String, Skin> SKINS = Map.ofEntries(
            skin("drone", Troops.drone(), 0xE5484D),
            skin("stinger", Troops.stinger(), 0xFF9A2E),
            skin("gunner", Troops.gunner(), 0xE8672F),
            skin("lancer", Troops.lancer(), 0xF25CA2),
            skin("pulsar", Troops.pulsar(), 0xC04CF0),
            skin("spinner", Troops.spinner(), 0xF03FC0),
            skin("stalker", Troops.stalker(), 0x9C2F5A),
            skin("mortar", Troops.mortar(), 0xB8702E),
            skin("sentry", Troops.sentry(), 0xD1553C),
            skin("dummy", Troops.dummy(), 0xD9B36C),
            skin("bulwark", Specialists.bulwark(), 0xC9383F),
            skin("harrier", Specialists.harrier(), 0xFF6F91),
            skin("mender", Specialists.mender(), 0xF4C6CE),
            skin("summoner", Specialists.summoner(), 0x7436B8),
            skin("ooze", Specialists.ooze(), 0xD4429A),
            skin("droplet", Specialists.droplet(), 0xD4429A),
            skin("lookout", Specialists.lookout(), 0xF0762B),
            skin("tackler", Specialists.tackler(), 0xC2452D),
            skin("suppressor", Specialists.suppressor(), 0x8A3FD1),
            skin("goblin", Lurkers.goblin(), 0x8FB83A),
            skin("mimic", Lurkers.mimic(), 0x9A5B2E),
            skin("gargoyle", Lurkers.gargoyle(), 0xA8557E),
            skin("warden", Overlords.warden(), 0xF0452F),
            skin("weaver", Overlords.weaver(), 0xB445FF),
            skin("toller", Overlords.toller(), 0xD9622B),
            skin("phantom", Overlords.phantom(), 0x7A55E8),
            skin("fencer", Overlords.fencer(), 0xE02A62));

    private Skins() {}

    /** A kind of enemy that has no model of its own gets a spiked one, whose shape and colour follow from its id. */
    public static Skin skinOf(String id) {
        Skin skin = SKINS.get(id);
        if (skin != null) {
            return skin;
        }
        int variety = Math.floorMod(id.hashCode(), 20);
        Model model = new ModelBuilder()
                .add(plate(star(4 + variety % 5, 1.2, 0.65), 0.1, 0.4)
                        .colored(Anatomy.STEEL)
                        .spinning(0.2))
                .add(plate(polygon(4 + variety % 5, 0.75), 0.3, 0.9).tapered(0.55))
                .add(Anatomy.eye(0.2, 0.26, 0.9))
                .build(id.charAt(0));
        return new Skin(model, Colors.mix(0xFF7A2E, 0xC04CF0, variety / 19f));
    }

    private static Map.Entry<String, Skin> skin(String id, Model model, int color) {
        return Map.entry(id, new Skin(model, color));
    }

    /** A kind of enemy's model and colour. */
    public record Skin(Model model, int color) {}
}
