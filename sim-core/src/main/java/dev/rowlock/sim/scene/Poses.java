package dev.rowlock.sim.scene;

import java.util.Arrays;

/** Where the instances of a batch stood at one tick, to be found again by id. */
final class Poses {
    static final int NONE = -1;

    private static final int GOLDEN_RATIO = 0x9E3779B9;
    private static final float UNSEEN_TILES = 1e-3f;

    final int[] id;
    final float[] x;
    final float[] y;
    final float[] elevation;
    final float[] radians;

    // How far from its pose an instance is still drawn, after a revision has moved that pose.
    final float[] lagX;
    final float[] lagY;

    int size;

    // Open addressing, at most half full. It is built only when an instance is not where it was.
    private final int[] buckets;
    private final int shift;
    private boolean isIndexed;

    Poses(int capacity) {
        id = new int[capacity];
        x = new float[capacity];
        y = new float[capacity];
        elevation = new float[capacity];
        radians = new float[capacity];
        lagX = new float[capacity];
        lagY = new float[capacity];
        buckets = new int[Integer.highestOneBit(capacity) * 4];
        shift = Integer.numberOfLeadingZeros(buckets.length - 1);
    }

    void clear() {
        size = 0;
        isIndexed = false;
    }

    /** Moves a pose, and leaves the instance lagging where it was. */
    void shift(int at, float dx, float dy) {
        x[at] += dx;
        y[at] += dy;
        lagX[at] -= dx;
        lagY[at] -= dy;
    }

    void shrinkLag(float kept) {
        for (int i = 0; i < size; i++) {
            boolean isSeen = Math.abs(lagX[i]) + Math.abs(lagY[i]) > UNSEEN_TILES;
            lagX[i] = isSeen ? lagX[i] * kept : 0;
            lagY[i] = isSeen ? lagY[i] * kept : 0;
        }
    }

    int find(int wanted, int likelyIndex) {
        if (likelyIndex < size && id[likelyIndex] == wanted) {
            return likelyIndex;
        }
        if (!isIndexed) {
            index();
        }
        return buckets[bucketOf(wanted)];
    }

    private void index() {
        Arrays.fill(buckets, NONE);
        for (int i = 0; i < size; i++) {
            buckets[bucketOf(id[i])] = i;
        }
        isIndexed = true;
    }

    private int bucketOf(int wanted) {
        int bucket = (wanted * GOLDEN_RATIO) >>> shift;
        while (buckets[bucket] != NONE && id[buckets[bucket]] != wanted) {
            bucket = (bucket + 1) & (buckets.length - 1);
        }
        return bucket;
    }
}
