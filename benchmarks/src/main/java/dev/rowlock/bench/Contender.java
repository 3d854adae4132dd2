package dev.rowlock.bench;

import dev.rowlock.bench.artemis.ArtemisHorde;
import dev.rowlock.bench.artemis.Respawn;
import dev.rowlock.bench.ashley.AshleyHorde;
import dev.rowlock.bench.plain.Algorithms;
import dev.rowlock.bench.rowlock.RowlockHorde;
import dev.rowlock.bench.workload.Horde;
import dev.rowlock.bench.workload.Size;

/** Every implementation of the horde. */
public enum Contender {
    ROWLOCK,
    ARTEMIS,
    ARTEMIS_BORROWING,
    ARTEMIS_POOLED,
    ASHLEY;

    /** A new horde whose crowds have formed. */
    public Horde settled(Size size) {
        Horde horde = switch (this) {
            case ROWLOCK -> new RowlockHorde(size);
            case ARTEMIS -> new ArtemisHorde(size, Respawn.IN_PLACE, Algorithms.PLAIN);
            case ARTEMIS_BORROWING -> new ArtemisHorde(size, Respawn.IN_PLACE, Algorithms.BORROWED);
            case ARTEMIS_POOLED -> new ArtemisHorde(size, Respawn.POOLED, Algorithms.PLAIN);
            case ASHLEY -> new AshleyHorde(size);
        };
        horde.settle();
        return horde;
    }
}
