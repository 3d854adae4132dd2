package dev.rowlock.dungeon.look.pilot;

import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.sim.look.Rumble;

/** The patterns in {@code feel/rumble.json}. */
record Rumbles(Rumble hit, Rumble heavyHit, Rumble down, Rumble heartbeat, Rumble dash, Rumble dashReady) {
    static Rumbles load() {
        return Senses.read("rumble.json", Rumbles.class);
    }
}
