package dev.rowlock.dungeon.combat;

import dev.rowlock.dungeon.enemy.Enemies;
import dev.rowlock.sim.state.DenseTable;
import dev.rowlock.sim.state.State;

/** The kills of the current tick, for every system that rewards them. It is empty between ticks. */
public final class Kills extends DenseTable {
    /** The victim's row among the enemies, which stays valid until the {@link Burial}. */
    public final int[] enemy = integer("enemy");

    /** Who dealt the last damage. */
    public final int[] pilot = integer("pilot");

    /** Declares the table, with room for every enemy to die at once. */
    public Kills(State state, Enemies enemies) {
        super(state, "kills", enemies.capacity());
    }
}
