package dev.rowlock.bench;

import dev.rowlock.bench.artemis.ArtemisHorde;
import dev.rowlock.bench.artemis.Respawn;
import dev.rowlock.bench.ashley.AshleyHorde;
import dev.rowlock.bench.plain.Algorithms;
import dev.rowlock.bench.rowlock.RowlockHorde;
import dev.rowlock.bench.workload.Horde;
import dev.rowlock.bench.workload.Size;
import dev.rowlock.sim.helper.Helper;

/** Every implementation of the horde. */
public enum Contender {
    ROWLOCK,
    ROWLOCK_ONE_THREAD,
    ARTEMIS,
    ARTEMIS_BORROWING,
    ARTEMIS_TWO_THREADS,
    ARTEMIS_POOLED,
    ASHLEY;

    /** A new horde whose crowds have formed. Only Rowlock and the Artemis with two threads use the helper. */
    public Horde settled(Size size, Helper helper) {
        Horde horde = switch (this) {
            case ROWLOCK -> new RowlockHorde(size, helper);
            case ROWLOCK_ONE_THREAD -> new RowlockHorde(size, Helper.NONE);
            case ARTEMIS -> new ArtemisHorde(size);
            case ARTEMIS_BORROWING -> new ArtemisHorde(size, Respawn.IN_PLACE, Algorithms.BORROWED, Helper.NONE);
            case ARTEMIS_TWO_THREADS -> new ArtemisHorde(size, Respawn.IN_PLACE, Algorithms.BORROWED, helper);
            case ARTEMIS_POOLED -> new ArtemisHorde(size, Respawn.POOLED, Algorithms.PLAIN, Helper.NONE);
            case ASHLEY -> new AshleyHorde(size);
        };
        horde.settle();
        return horde;
    }
}
