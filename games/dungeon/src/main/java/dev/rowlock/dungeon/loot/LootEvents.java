package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import java.util.List;

/** What happens to items. A pilot is the source, except where an item on the floor is, by its serial. */
public final class LootEvents {
    /** A kill left an item on the floor. */
    public final EventType appeared;

    /** A pilot took an item from the floor, to carry or to use on the spot. */
    public final EventType taken;

    /** A pilot used the item in a slot. */
    public final EventType used;

    /** A pilot put an item down. */
    public final EventType dropped;

    /** A pilot moved an item into or out of their stash. */
    public final EventType stashed;

    /** A pilot's press did nothing, for a reason that is the ordinal of a {@link Balk}. */
    public final EventType balked;

    LootEvents(Rules rules, List<String> itemIds) {
        appeared = GameEvents.located(rules, "itemAppeared").enumerated("kind", itemIds);
        taken = GameEvents.located(rules, "itemTaken")
                .enumerated("kind", itemIds)
                .integer("pilot");
        used = GameEvents.located(rules, "itemUsed").enumerated("kind", itemIds);
        dropped = GameEvents.located(rules, "itemDropped").enumerated("kind", itemIds);
        stashed = rules.event("itemStashed");
        balked = rules.event("itemBalked").enumerated("reason", List.of("empty", "stunned", "needless", "floorFull"));
    }

    /** Why a press with a slot did nothing. */
    public enum Balk {
        /** The slot holds nothing. */
        EMPTY,
        /** The pilot is stunned. */
        STUNNED,
        /** The item would have changed nothing. */
        NEEDLESS,
        /** The floor is at its cap. */
        FLOOR_FULL
    }
}
