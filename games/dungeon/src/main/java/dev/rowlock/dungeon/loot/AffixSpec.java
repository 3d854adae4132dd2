package dev.rowlock.dungeon.loot;

import java.util.List;

/**
 * A bonus that gear may drop with. Its id is the adjective that the gear takes.
 *
 * @param slots the gear that can have it
 */
public record AffixSpec(List<GearSlot> slots, Bonus bonus) {}
