package dev.rowlock.jme;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rowlock.jme.fake.FakeSession;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.sim.frontend.RefusedException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AllocationTest {
    /** Long enough to hold every kind of work that comes round only now and then. */
    private static final int ROUND = 15;

    private static final int ROUNDS = 10;

    @Test
    void aWholeFrameOfSplitScreenPlayAllocatesNothing(@TempDir Path folder) throws RefusedException {
        var session = new FakeSession(2, 2000);
        session.swarm().offersCards = true;
        session.banner = "Waiting for Pilot 2";

        assertAllocatesNothing(session, folder);
    }

    @Test
    void aFrameWithFogHeightAndAMenuAllocatesNothing(@TempDir Path folder) throws RefusedException {
        var session = FakeSession.inKeep(2);
        session.keep().isTalking = true;
        session.keep().bag.open(1);

        assertAllocatesNothing(session, folder);
    }

    private static void assertAllocatesNothing(FakeSession session, Path folder) throws RefusedException {
        assumeTrue(
                System.getenv("DISPLAY") != null || Boolean.parseBoolean(System.getenv("CI")),
                "There is no X display; run the build under xvfb-run.");
        // Or else a window that opens without the focus would pause.
        session.setAutoplay(true);

        long[] bytes = Frames.of(session, Quality.MEDIUM, ROUND * ROUNDS, folder).bytes;

        // The first rounds fill the atlas, and the compiler allocates now and then as it links a method.
        long least = IntStream.range(0, ROUNDS)
                .mapToLong(round ->
                        Arrays.stream(bytes, round * ROUND, (round + 1) * ROUND).sum())
                .min()
                .orElseThrow();
        assertEquals(0, least, () -> Arrays.toString(bytes));
    }
}
