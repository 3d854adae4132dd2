package dev.rowlock.dungeon.look.kit;

import dev.rowlock.sim.event.Events;

/** Reads the place from an event that {@link GameEvents#located} declared. */
public final class Place {
    private Place() {}

    /** Its x. */
    public static int x(Events events, int event) {
        return events.value(event, 0);
    }

    /** Its y. */
    public static int y(Events events, int event) {
        return events.value(event, 1);
    }

    /** One of the values that follow the place, from 0. */
    public static int after(Events events, int event, int index) {
        return events.value(event, 2 + index);
    }
}
