package dev.rowlock.dungeon.barrage;

import dev.rowlock.dungeon.affliction.Affliction;
import dev.rowlock.dungeon.combat.Projectiles;
import dev.rowlock.sim.state.State;

/** Every enemy bullet in flight. */
public final class Bullets extends Projectiles {
    private static final int CAPACITY = 12_288;

    /** The {@link Affliction#code} of what a hit inflicts. */
    public final int[] affliction = enumerated("affliction", Affliction.LABELS);

    final int[] afflictionTicks = integer("afflictionTicks");

    /** Declares the table. */
    public Bullets(State state) {
        super(state, "bullets", CAPACITY);
    }
}
