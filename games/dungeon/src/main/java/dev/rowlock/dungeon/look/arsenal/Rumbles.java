package dev.rowlock.dungeon.look.arsenal;

import dev.rowlock.dungeon.look.kit.Senses;
import dev.rowlock.sim.look.Rumble;

/** The patterns in {@code feel/rumble.json}. */
record Rumbles(Rumble levelUp, Rumble leech, Rumble evolve, Rumble nuke, Rumble lightRecoil, Rumble heavyRecoil) {
    static Rumbles load() {
        return Senses.read("rumble.json", Rumbles.class);
    }
}
