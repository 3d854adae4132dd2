package dev.rowlock.dungeon.look.gear;

import dev.rowlock.dungeon.loot.ItemCommand;
import dev.rowlock.sim.input.Command;
import dev.rowlock.sim.input.Intent;
import dev.rowlock.sim.scene.MenuEntry;
import dev.rowlock.sim.scene.Verb;

/** A command on an item, as a verb of a menu. It is offered only when the rules would allow it. */
record Order(ItemCommand type, Command command, Verb verb, String name) {
    Order(ItemCommand type, Verb verb, String name) {
        this(type, type.newCommand(), verb, name);
    }

    /** Returns whether it was offered. */
    boolean offer(MenuEntry entry, int pilot, int place) {
        boolean isPossible = type.isPossible(pilot, place);
        if (isPossible) {
            entry.verb(verb, name);
        }
        return isPossible;
    }

    void send(int pilot, int place, Intent intent) {
        intent.send(type.of(command, pilot, place));
    }
}
