package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.pilot.Pilots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a pilot could not fire, reload or switch, or use a drone, a skill or the flask. */
public enum Refusal {
    /** The pilot is down. */
    DEAD,
    /** The pilot is stunned. */
    STUNNED,
    /** A reload is in progress. */
    RELOADING,
    /** There is nothing to fire or to load, or too little energy. */
    EMPTY,
    /** The last shot or switch is too recent, or the magazine is still full. */
    TOO_SOON,
    /** The slot holds no weapon or skill, or is already in hand. */
    BAD_SLOT,
    /** The pilot is silenced, which stops drones and skills. */
    SILENCED,
    /** It would have changed nothing. */
    NEEDLESS;

    /** What an event calls each, by its {@link #number}. */
    public static final List<String> LABELS =
            List.of("dead", "stunned", "reloading", "empty", "tooSoon", "badSlot", "silenced", "needless");

    /** Why a pilot can do nothing at all, or null if they can act. */
    public static @Nullable Refusal ofAction(Pilots pilots, int pilot) {
        if (!pilots.isAlive(pilot)) {
            return DEAD;
        }
        return pilots.conditions.stunnedTicks[pilot] > 0 ? STUNNED : null;
    }

    /** Why a pilot can use no drone and no skill, or null if they can. */
    public static @Nullable Refusal ofAbility(Pilots pilots, int pilot) {
        Refusal refusal = ofAction(pilots, pilot);
        return refusal == null && pilots.conditions.silencedTicks[pilot] > 0 ? SILENCED : refusal;
    }

    /** How an event gives it. */
    @SuppressWarnings("EnumOrdinal") // The labels are in this order.
    public int number() {
        return ordinal();
    }
}
