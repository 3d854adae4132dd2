package dev.rowlock.dungeon.loot;

import dev.rowlock.dungeon.blast.Blast;
import dev.rowlock.dungeon.pilot.Modifiers;
import dev.rowlock.sim.content.FixedPoint;
import dev.rowlock.sim.content.Range;
import java.util.Optional;

/**
 * A kind of item. Using one does all that it lists.
 *
 * @param onTouch whether it is used where it lies, by whoever touches it, and so never carried
 * @param heal the share of full health that it restores
 * @param cures whether it ends a pin and a silence
 * @param gear makes it something to wear, which has none of the other keys
 */
public record ItemSpec(
        Optional<Boolean> onTouch,
        @FixedPoint @Range(min = "0.01", max = "1") Optional<Integer> heal,
        Optional<Boolean> cures,
        Optional<Boon> boon,
        Optional<Blast> blast,
        Optional<PieceSpec> gear) {
    /** Requires that it does something. */
    public ItemSpec {
        boolean hasUse = heal.isPresent() || cures.orElse(false) || boon.isPresent() || blast.isPresent();
        if (gear.isEmpty() && !hasUse) {
            throw new IllegalArgumentException("an item needs at least one of heal, cures, boon and blast, or gear");
        }
        if (gear.isPresent() && (hasUse || onTouch.isPresent())) {
            throw new IllegalArgumentException("an item that is gear can have no other key");
        }
    }

    /** Whether it is worn, and not used up. */
    public boolean isGear() {
        return gear.isPresent();
    }

    /** Whether it is carried in one of the four slots. */
    public boolean isForSlots() {
        return !isGear() && !isUsedOnTouch();
    }

    /** Whether it is used where it lies. */
    public boolean isUsedOnTouch() {
        return onTouch.isPresent() && onTouch.get();
    }

    /** Whether it ends a pin and a silence. */
    public boolean isCure() {
        return cures.isPresent() && cures.get();
    }

    /** A change of stats that lasts for a time. */
    public record Boon(
            @FixedPoint @Range(min = "1", max = "600") int seconds, Modifiers stats) {}
}
