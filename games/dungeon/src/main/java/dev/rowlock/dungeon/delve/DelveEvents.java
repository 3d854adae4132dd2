package dev.rowlock.dungeon.delve;

import dev.rowlock.dungeon.event.GameEvents;
import dev.rowlock.sim.Rules;
import dev.rowlock.sim.event.EventType;

/** The mode's own kinds of event. */
public final class DelveEvents {
    /** The party reached a place, whose number is the source. The hub's depth is 0. */
    public final EventType arrived;
    /** A pilot began to leave the floor. */
    public final EventType leaving;
    /** A pilot left the floor alive. */
    public final EventType escaped;
    /** A pilot who was waiting joined the party on a floor. */
    public final EventType droppedIn;
    /** A pilot chose the difficulty. */
    public final EventType difficultyChosen;

    DelveEvents(Rules rules) {
        arrived = rules.event("arrived").integer("depth");
        leaving = GameEvents.located(rules, "leaving");
        escaped = GameEvents.located(rules, "escaped");
        droppedIn = GameEvents.located(rules, "droppedIn");
        difficultyChosen = rules.event("difficultyChosen").integer("difficulty");
    }
}
