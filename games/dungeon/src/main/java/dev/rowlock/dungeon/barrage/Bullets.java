package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.sim.state.State;

/** Every enemy bullet in flight. */
public final class Bullets extends Projectiles {
    private static final int CAPACITY = 4096;

    /** Declares the table. */
    public Bullets(State state) {
        super(state, "bullets", CAPACITY);
    }
}
