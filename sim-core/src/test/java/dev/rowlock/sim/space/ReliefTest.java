package dev.rowlock.sim.space;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.sim.math.Fixed;
import dev.rowlock.sim.state.State;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ReliefTest {
    private static final int SIDE = 16;
    private static final int STEP = Fixed.HALF;
    private static final Gait GAIT = new Gait(STEP, Fixed.ONE, 0);

    private final State state = new State(1);
    private final TileMap map = new TileMap(state, "map", SIDE, SIDE);
    private final Relief relief = new Relief(state, "relief", map, 16, List.of("stone"));

    @Test
    void aReliefThatIsRebuiltWithAsManyBoxesIsNotMistakenForTheLast() {
        relief.addGround(2, 2, 2, 2, Fixed.ONE, 0, 0, 0);
        assertEquals(Fixed.ONE, relief.ground(Fixed.of(3), Fixed.of(3)));

        relief.clear();
        relief.addGround(8, 2, 2, 2, Fixed.ONE, 0, 0, 0);

        assertEquals(0, relief.ground(Fixed.of(3), Fixed.of(3)));
        assertEquals(Fixed.ONE, relief.ground(Fixed.of(9), Fixed.of(3)));
    }

    @Test
    void aSweepStopsWhereAFineWalkAlongItFirstMeetsSomething() {
        var random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            scatter(random);
            int x = random.nextInt(Fixed.of(SIDE));
            int y = random.nextInt(Fixed.of(SIDE));
            int z = random.nextInt(Fixed.of(4));
            int dx = random.nextInt(Fixed.of(SIDE)) - x;
            int dy = random.nextInt(Fixed.of(SIDE)) - y;
            int dz = random.nextInt(Fixed.of(4)) - z;

            int contact = relief.sweep(x, y, z, dx, dy, dz);

            for (int share = 0; share <= Math.min(contact - 8, Fixed.ONE); share += 256) {
                assertFalse(isSolid(x + Fixed.mul(dx, share), y + Fixed.mul(dy, share), z + Fixed.mul(dz, share)));
            }
            int past = contact + 4;
            assertTrue(contact == Sweep.MISS
                    || isSolid(x + Fixed.mul(dx, past), y + Fixed.mul(dy, past), z + Fixed.mul(dz, past)));
        }
    }

    @Test
    void aBodyThatWandersNeverEntersAWallNorClimbsMoreThanAStep() {
        var random = new Random(2);
        map.walls().fill(7, 3, 1, 6, true);
        int radius = Fixed.ratio(2, 5);
        for (int round = 0; round < 100; round++) {
            scatter(random);
            int[] x = {Fixed.of(2)};
            int[] y = {Fixed.of(2)};
            int z = relief.surface(x[0], y[0], Fixed.of(100));
            for (int move = 0; move < 200; move++) {
                relief.slide(
                        x,
                        y,
                        0,
                        z,
                        random.nextInt(Fixed.ONE) - Fixed.HALF,
                        random.nextInt(Fixed.ONE) - Fixed.HALF,
                        radius,
                        GAIT);
                int surface = relief.surface(x[0], y[0], z + STEP);
                assertTrue(map.fits(x[0], y[0], radius));
                assertTrue(surface <= z + STEP);
                z = surface;
            }
        }
    }

    @Test
    void aWayLeadsDownFromALedgeButUpOnlyOnceThereIsARamp() {
        relief.addGround(8, 8, 4, 4, 2 * STEP, 0, 0, 0);
        var paths = new ReliefPaths(new Footholds(relief, GAIT, 1, material -> STEP), 1, 100);

        paths.setGoal(Fixed.of(2), Fixed.of(2), 0);
        assertTrue(paths.startAt(Fixed.of(10), Fixed.of(10), 2 * STEP));
        paths.setGoal(Fixed.of(10), Fixed.of(10), 2 * STEP);
        assertFalse(paths.startAt(Fixed.of(2), Fixed.of(2), 0));

        relief.addGround(12, 9, 2, 1, 2 * STEP, -STEP, 0, 0);
        paths.setGoal(Fixed.of(10), Fixed.of(10), 2 * STEP);
        assertTrue(paths.startAt(Fixed.of(2), Fixed.of(2), 0));
        for (int z = 0; paths.advance(); z = paths.z()) {
            assertTrue(paths.z() - z <= STEP);
        }
        assertEquals(TileMap.centreOf(10), paths.x());
        assertEquals(2 * STEP, paths.z());
    }

    private void scatter(Random random) {
        relief.clear();
        for (int box = 0; box < 4; box++) {
            relief.addGround(
                    random.nextInt(SIDE),
                    random.nextInt(SIDE),
                    3,
                    3,
                    random.nextInt(Fixed.of(2)),
                    random.nextInt(2) * STEP / 2,
                    0,
                    0);
            relief.addPlatform(random.nextInt(SIDE), random.nextInt(SIDE), 4, 4, random.nextInt(Fixed.of(4)), 0);
        }
    }

    private boolean isSolid(int x, int y, int z) {
        return z < relief.ground(x, y) || z > relief.ceiling(x, y, z);
    }
}
