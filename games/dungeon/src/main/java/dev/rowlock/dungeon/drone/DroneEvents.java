package dev.rowlock.dungeon.drone;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.dungeon.weapon.Refusal;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;
import java.util.List;

/** What happens to drones, whose pilot is the source, and to the enemies that they web. */
public final class DroneEvents {
    /** A drone left its pilot. */
    public final EventType launched;

    /** A drone stopped a bullet, or several. */
    public final EventType struck;

    /** A drone broke or ran out. */
    public final EventType ended;

    /** A pilot's drone finished charging. */
    public final EventType charged;

    /** A pilot tried to launch, and could not. The value is a {@link Refusal#number}. */
    public final EventType balked;

    /** A pilot changed drones. */
    public final EventType swapped;

    /** An enemy, whose id is the source, froze. */
    public final EventType froze;

    DroneEvents(Rules rules, List<String> droneIds) {
        launched = GameEvents.located(rules, "droneLaunched").enumerated("kind", droneIds);
        struck = GameEvents.located(rules, "droneStruck");
        ended = GameEvents.located(rules, "droneEnded").enumerated("kind", droneIds);
        charged = rules.event("droneCharged");
        balked = rules.event("droneBalked").enumerated("reason", Refusal.LABELS);
        swapped = rules.event("droneSwapped");
        froze = GameEvents.located(rules, "froze");
    }
}
