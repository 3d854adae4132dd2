package dev.rowlock.bench.workload;

/** One contender's run of the workload. */
public interface Horde {
    /** Long enough for the first enemies to reach the players, and the crowds to settle. */
    int SETTLING_TICKS = 1_200;

    /** Advances by one tick. */
    void tick();

    /** Advances until the crowds have settled. */
    default void settle() {
        for (int i = 0; i < SETTLING_TICKS; i++) {
            tick();
        }
    }

    /** What has happened since the start. */
    Tally tally();

    /** Running totals, which show whether two contenders do the same work. */
    record Tally(long enemyHits, long playerHits, long deaths) {}
}
