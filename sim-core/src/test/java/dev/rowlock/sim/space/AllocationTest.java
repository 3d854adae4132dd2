package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.rowlock.sim.helper.HelperThread;
import dev.rowlock.sim.math.Fixed;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AllocationTest {
    private final World world = new World(1, 70, 20, 10);
    private final TileMap map = world.map;
    private final Crowd crowd = Crowd.scattered(world, 2 * HeadStart.MIN_BODIES);
    private final Grid grid = new Grid(map, crowd.size);
    private final Separation separation = new Separation(grid, ONE / 4, ONE / 8);
    private final HelperThread helper = new HelperThread();
    private final Separation helped = new Separation(grid, ONE / 4, ONE / 8, helper);
    private final FlowField flow = new FlowField(world.state, "goals", map, 1);
    private final int[] wayX = new int[crowd.size];
    private final int[] wayY = new int[crowd.size];
    private final Sieve sieve = new Sieve(map, crowd.x, crowd.y, crowd.radius).moving(wayX, wayY);
    private final int[] rows = new int[8];
    private final int[] sightings = new int[6];

    @AfterEach
    void closeHelper() {
        helper.close();
    }

    @Test
    void noToolAllocatesOnceItIsBuilt() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Arrays.fill(crowd.radius, ONE / 3);
        // Compiling a class makes the JVM intern its string literals, once, on this thread. Every run takes every
        // path, so an allocation of our own would show in all of them.
        long fewestBytes = Long.MAX_VALUE;
        for (int runs = 0; runs < 20 && fewestBytes > 0; runs++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            run(70);
            fewestBytes = Math.min(fewestBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, fewestBytes);
        assertTrue(Arrays.stream(sightings).allMatch(count -> count > 0));
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            map.walls().fill(30, 8, 2, 2, tick % 16 < 8);
            flow.clearGoals();
            flow.addGoal(Fixed.of(tick % 70), Fixed.of(10));
            flow.update();
            crowd.putIn(grid);
            separation.update();
            helped.update();
            flow.directions(crowd.x, crowd.y, crowd.size, wayX, wayY);
            sieve.clearTargets();
            sieve.addTargets(grid);
            sightings[4] += sieve.sift(crowd.size);
            for (int row = 0; row < crowd.size; row++) {
                moveAndLook(row);
            }
        }
    }

    private void moveAndLook(int row) {
        int x = crowd.x[row];
        int y = crowd.y[row];
        int dx = flow.directionX(x, y) / 16 + separation.pushX(row);
        int dy = flow.directionY(x, y) / 16 + separation.pushY(row);
        int aim = Fixed.atan2(dy, dx);
        sightings[0] += map.slide(crowd.x, crowd.y, row, dx, dy, crowd.radius[row]) ? 1 : 0;
        sightings[1] += map.lineOfSight(x, y, Fixed.of(35), Fixed.of(10)) ? 1 : 0;
        sightings[2] += grid.firstHit(x + ONE, y, Fixed.cos(aim), Fixed.sin(aim), ONE / 8) >= 0 ? 1 : 0;
        sightings[3] += grid.overlapping(x, y, ONE, rows);
        sightings[5] += grid.anyOverlap(x, y, ONE) >= 0 ? 1 : 0;
    }
}
