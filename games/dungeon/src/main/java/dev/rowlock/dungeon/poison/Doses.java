package dev.rowlock.dungeon.poison;

import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** Every dose of poison. Each hit leaves its own, so they stack and run out separately. */
public final class Doses extends DenseTable {
    private static final int CAPACITY = 4096;

    /** The id of the enemy that carries it. */
    public final int[] enemyId = integer("enemyId");

    final int[] id = ids("id");
    final int[] pilot = integer("pilot");
    final int[] damageLeft = integer("damageLeft");
    final int[] ticksLeft = integer("ticksLeft");

    /** Declares the table. */
    public Doses(State state) {
        super(state, "doses", CAPACITY);
    }
}
