package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.catalog.Catalog;
import dev.rowlock.dungeon.drone.DroneSpec;
import dev.rowlock.dungeon.loot.Items;
import dev.rowlock.dungeon.weapon.Armoury;
import java.util.Optional;

/**
 * A skill whose names have been found.
 *
 * @param item a kind of item, or {@link #NONE}
 * @param drone a kind of drone, or {@link #NONE}
 */
public record Skill(SkillSpec spec, Optional<Salvo> salvo, int item, int drone) {
    /** Stands for no item or drone. */
    public static final int NONE = -1;

    static Skill of(String id, SkillSpec spec, Armoury armoury, Items items, Catalog<DroneSpec> drones) {
        String place = "skills." + id;
        return new Skill(
                spec,
                spec.volley().map(volley -> Salvo.of(volley, armoury, place + ".volley")),
                spec.item()
                        .map(gift -> items.resolveConsumable(ClassesSpec.FILE, place + ".item.id", gift.id()))
                        .orElse(NONE),
                spec.drone()
                        .map(drone -> drones.resolve(ClassesSpec.FILE, place + ".drone", drone))
                        .orElse(NONE));
    }
}
