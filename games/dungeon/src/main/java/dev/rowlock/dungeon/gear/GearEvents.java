package dev.rowlock.dungeon.gear;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.loot.Rarity;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import java.util.List;

/** What happens to gear. A pilot is the source, except where a piece on the floor is, by its serial. */
public final class GearEvents {
    /** A piece has dropped. */
    public final EventType found;
    /** A pilot put a piece in their backpack. */
    public final EventType packed;
    /** A pilot put a piece on, or took one off. */
    public final EventType changed;
    /** A pilot broke a piece up. */
    public final EventType salvaged;

    GearEvents(Rules rules, List<String> itemIds) {
        found = GameEvents.located(rules, "gearFound").enumerated("rarity", Rarity.IDS);
        packed = GameEvents.located(rules, "gearPacked")
                .enumerated("rarity", Rarity.IDS)
                .enumerated("kind", itemIds);
        changed = rules.event("gearChanged");
        salvaged = GameEvents.located(rules, "gearSalvaged").enumerated("rarity", Rarity.IDS);
    }
}
