package dev.rowlock.dungeon.weapon;

import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.sim.state.State;

/** Every pilot's shot in flight. */
public final class Shots extends Projectiles {
    private static final int CAPACITY = 4096;

    /** Who fired it. */
    public final int[] pilot = integer("pilot");

    /** The generations of children still to come. */
    final int[] splits = integer("splits");

    /** For a child, the id of the enemy that its parent hit, which it passes through. */
    final int[] spared = integer("spared");

    /** Declares the table. */
    public Shots(State state) {
        super(state, "shots", CAPACITY);
    }
}
