package dev.rowlock.sim.space;

import static dev.rowlock.sim.math.Fixed.ONE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rowlock.sim.helper.Helper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Judges by a separation without a helper, which {@link SeparationTest} holds to integer arithmetic. */
class HeadStartTest {
    private static final int CAPACITY = 3 * HeadStart.MIN_BODIES;
    private static final int STRENGTH = ONE / 4;

    private final List<Runnable> offered = new ArrayList<>();

    @Property(seed = "1", tries = 200)
    void theTwoEndsGiveEverySumWhereverTheyMeet(@ForAll long seed, @ForAll @IntRange(max = 100) int percent) {
        var world = new World(seed, 30, 20, 0);
        var grid = new Grid(world.map, CAPACITY);
        anyCrowd(world).putIn(grid);
        int slots = grid.cells.size();
        int helped = slots * percent / 100;

        Sums whole = sums(grid, 0, slots);
        Sums front = sums(grid, 0, helped);
        Sums back = sums(grid, grid.cells.firstNear(helped), slots);

        for (int slot = 0; slot < slots; slot++) {
            Sums part = slot < helped ? front : back;
            assertEquals(whole.x[slot], part.x[slot]);
            assertEquals(whole.y[slot], part.y[slot]);
        }
    }

    @Property(seed = "2", tries = 15)
    void aJobChangesNoPushWheneverAndHoweverOftenItRuns(@ForAll long seed) {
        var world = new World(seed, 30, 20, 0);
        var grid = new Grid(world.map, CAPACITY);
        var separation = new Separation(grid, STRENGTH, Integer.MAX_VALUE, offered::add);
        Crowd crowd = anyCrowd(world);
        crowd.putIn(grid);
        for (int step = 0; step < 20; step++) {
            switch (world.random.nextInt(3)) {
                case 0 -> offered.forEach(Runnable::run);
                case 1 -> assertArrayEquals(unhelped(world, crowd), pushes(separation));
                default -> {
                    crowd = anyCrowd(world);
                    crowd.putIn(grid);
                }
            }
        }
    }

    /** The index is spoilt once the helper is done, so any push that is worked out again comes out wrong. */
    @Example
    void aHelperInTimeLeavesNothingToDo() {
        var world = new World(3, 30, 20, 0);
        var grid = new Grid(world.map, CAPACITY);
        var separation = new Separation(grid, STRENGTH, Integer.MAX_VALUE, Runnable::run);
        var crowd = Crowd.scattered(world, CAPACITY);
        crowd.putIn(grid);

        Arrays.fill(grid.cells.x, 0);

        assertArrayEquals(unhelped(world, crowd), pushes(separation));
    }

    /** Two offers can both find the later version, and the simulation may be reading its sums by the second. */
    @Example
    void aSecondRunForOneVersionLeavesTheSumsAlone() {
        var grid = new Grid(World.drawn(".").map, CAPACITY);
        var headStart = new HeadStart(grid, 0, offered::add);
        Crowd.scattered(new World(6, 30, 20, 0), CAPACITY).putIn(grid);
        headStart.begin();
        offered.get(0).run();
        headStart.sums().pushApart(0, 1, 7, 0);

        offered.get(0).run();

        assertEquals(7, new Sums(headStart.sums(), 1).x[0]);
    }

    @Example
    void aHelperThatThrowsLeavesTheGridUpToDate() {
        var world = new World(7, 30, 20, 0);
        var grid = new Grid(world.map, CAPACITY);
        var separation = new Separation(grid, STRENGTH, Integer.MAX_VALUE, job -> {
            throw new RejectedExecutionException();
        });
        var crowd = Crowd.scattered(world, CAPACITY);

        assertThrows(RejectedExecutionException.class, () -> crowd.putIn(grid));
        crowd.putIn(grid);

        assertArrayEquals(unhelped(world, crowd), pushes(separation));
    }

    @Example
    void onlyALargeCrowdThatHasChangedIsOffered() {
        var world = new World(4, 30, 20, 0);
        var grid = new Grid(world.map, CAPACITY);
        var unused = new Separation(grid, STRENGTH, ONE, offered::add);
        var large = Crowd.scattered(world, CAPACITY);

        Crowd.scattered(world, HeadStart.MIN_BODIES - 1).putIn(grid);
        large.putIn(grid);
        large.putIn(grid);

        assertEquals(1, offered.size());
    }

    @Property(seed = "3")
    void threadsThatRaceWithRebuildsNeitherFailNorChangeAPush(@ForAll @IntRange(min = 1, max = 2) int threads) {
        var world = new World(5, 30, 20, 0);
        List<Crowd> crowds =
                IntStream.range(0, 12).mapToObj(each -> anyCrowd(world)).toList();
        List<int[]> expected =
                crowds.stream().map(crowd -> unhelped(world, crowd)).toList();
        var latest = new AtomicReference<Runnable>(() -> {});
        var isOver = new AtomicBoolean();
        var grid = new Grid(world.map, CAPACITY);
        var separation = new Separation(grid, STRENGTH, Integer.MAX_VALUE, latest::set);
        Runnable race = () -> {
            while (!isOver.get()) {
                latest.get().run();
            }
        };
        var racing = IntStream.range(0, threads)
                .mapToObj(each -> CompletableFuture.runAsync(race, job -> new Thread(job).start()))
                .toList();

        try {
            for (int round = 0; round < 600; round++) {
                int next = world.random.nextInt(crowds.size());
                crowds.get(next).putIn(grid);
                if (world.random.nextInt(3) == 0) {
                    assertArrayEquals(expected.get(next), pushes(separation));
                }
            }
        } finally {
            isOver.set(true);
        }
        racing.forEach(CompletableFuture::join);
    }

    /** Most are large enough to be offered. Some have a clump on one point, or sums too large to be packed. */
    private static Crowd anyCrowd(World world) {
        var crowd = Crowd.scattered(world, world.random.nextInt(CAPACITY / 3, CAPACITY + 1));
        if (world.random.nextBoolean()) {
            // Only bodies of the largest size overlap from as far away as the index allows for.
            Arrays.fill(crowd.radius, 3 * ONE / 4);
        }
        int growth = world.random.nextInt(2) * 7;
        for (int[] column : List.of(crowd.x, crowd.y, crowd.radius)) {
            Arrays.setAll(column, row -> column[row] << growth >> 1);
        }
        int clumped = world.random.nextInt(2) * 80;
        Arrays.fill(crowd.x, 0, clumped, ONE);
        Arrays.fill(crowd.y, 0, clumped, ONE);
        return crowd;
    }

    private static Sums sums(Grid grid, int from, int to) {
        var overlaps = new Overlaps(grid.cells, STRENGTH);
        overlaps.restart();
        overlaps.add(from, to);
        return new Sums(overlaps.sums, grid.cells.size());
    }

    private static int[] unhelped(World world, Crowd crowd) {
        var grid = new Grid(world.map, CAPACITY);
        crowd.putIn(grid);
        return pushes(new Separation(grid, STRENGTH, Integer.MAX_VALUE, Helper.NONE));
    }

    private static int[] pushes(Separation separation) {
        separation.update();
        return IntStream.concat(
                        IntStream.range(0, CAPACITY).map(separation::pushX),
                        IntStream.range(0, CAPACITY).map(separation::pushY))
                .toArray();
    }

    private static final class Sums {
        final int[] x;
        final int[] y;

        Sums(Pushes pushes, int count) {
            x = new int[count];
            y = new int[count];
            pushes.saturateInto(x, y, count);
        }
    }
}
