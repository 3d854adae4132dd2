package dev.rowlock.sim.space;

import java.util.stream.IntStream;

/** Columns of round bodies for a test. */
final class Crowd {
    final int size;
    final int[] x;
    final int[] y;
    final int[] radius;

    Crowd(int size) {
        this.size = size;
        x = new int[size];
        y = new int[size];
        radius = new int[size];
    }

    /** Bodies of mixed size, some of them off the map and some of radius zero. */
    static Crowd scattered(World world, int size) {
        var crowd = new Crowd(size);
        for (int row = 0; row < size; row++) {
            crowd.x[row] = world.between(-2, world.map.width() + 2);
            crowd.y[row] = world.between(-2, world.map.height() + 2);
            crowd.radius[row] = world.between(0, world.random.nextInt(40) == 0 ? 3 : 0.7);
        }
        return crowd;
    }

    IntStream solidRows() {
        return IntStream.range(0, size).filter(row -> radius[row] > 0);
    }

    void putIn(Grid grid) {
        grid.rebuild(x, y, radius, size);
    }
}
