package dev.rowlock.sim.state;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LoneChangeTest {
    private static final int ROWS = 500;

    private final State state = new State(1);
    private final Crowd crowd = new Crowd(state);

    @Property(tries = 200, seed = "9")
    void oneSmallChangeIsWorkedOutFromTheChecksumAlone(
            @ForAll long seed,
            @ForAll @IntRange(min = 0, max = ROWS - 1) int row,
            @ForAll @IntRange(min = 1, max = 256) int size,
            @ForAll boolean upwards) {
        Snapshot own = fill(seed);
        crowd.x[row] += upwards ? size : -size;
        assertEquals(own.diff(state).findFirst(), LoneChange.toChecksum(own, state.checksum()));
    }

    @Property(tries = 200, seed = "10")
    void twoChangesOrNoneAreNotTakenForOne(@ForAll long seed, @ForAll boolean inOneColumn) {
        Snapshot own = fill(seed);
        assertEquals(Optional.empty(), LoneChange.toChecksum(own, state.checksum()));
        crowd.x[7]++;
        (inOneColumn ? crowd.x : crowd.y)[300]++;
        assertEquals(Optional.empty(), LoneChange.toChecksum(own, state.checksum()));
    }

    private Snapshot fill(long seed) {
        var values = RandomStream.outsideState(seed, 0);
        Arrays.setAll(crowd.x, row -> values.nextInt() / 2);
        Arrays.setAll(crowd.y, row -> values.nextInt() / 2);
        return state.snapshot();
    }

    private static final class Crowd extends FixedTable {
        final int[] x = fixed("x");
        final int[] y = fixed("y");

        Crowd(State state) {
            super(state, "crowd", ROWS);
        }
    }
}
