package dev.rowlock.bench.plain;

/** A flow field toward the players. */
interface Paths {
    /** Starts again from the players' places. */
    void rebuild(float[] goalX, float[] goalY);

    /** Sets a vector to an enemy's stride from a point. */
    void stride(float x, float y, Vector out);
}
