package dev.rowlock.sim.space;

/**
 * How a body gets about on a {@link Relief}, in Q16.16 tiles.
 *
 * @param step the highest rise that it walks up
 * @param stature the room that it needs under a platform
 * @param shunned a bit for each material that it will not set foot on
 */
public record Gait(int step, int stature, int shunned) {
    boolean shuns(int material) {
        return (shunned >> material & 1) != 0;
    }
}
