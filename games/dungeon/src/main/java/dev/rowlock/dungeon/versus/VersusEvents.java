package dev.rowlock.dungeon.versus;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;

/** What happens in Arena. */
public final class VersusEvents {
    /** A pilot, who is the source, went down in a fight. The killer may be {@link Pilots#NOBODY}. */
    public final EventType frag;

    /** A pilot, who is the source, entered the arena. */
    public final EventType spawned;

    /** A round, whose number is the source, began or went on. */
    public final EventType roundStarted;

    /** A round, whose number is the source, was won. */
    public final EventType roundWon;

    VersusEvents(Rules rules) {
        frag = rules.event("frag").integer("killer").integer("streak");
        spawned = GameEvents.located(rules, "spawned").fixed("z");
        roundStarted = rules.event("roundStarted");
        roundWon = rules.event("roundWon").integer("pilot");
    }
}
