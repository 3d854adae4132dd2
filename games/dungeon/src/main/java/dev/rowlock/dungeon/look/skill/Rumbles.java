package dev.rowlock.dungeon.look.skill;

import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.sim.look.Rumble;

/** The patterns in {@code feel/rumble.json}. */
record Rumbles(Rumble skill, Rumble reflect) {
    static Rumbles load() {
        return Senses.read("rumble.json", Rumbles.class);
    }
}
