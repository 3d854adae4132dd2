package dev.rowlock.jme;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rowlock.jme.fake.FakeSession;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.sim.frontend.RefusedException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.glfw.GLFW;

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

        // The first rounds fill the atlas, and the compiler allocates now and then as it links a method.
        int[] rounds = {0};
        Frames frames = Frames.of(session, Quality.MEDIUM, ROUND * ROUNDS + 1, folder, (soFar, measured) -> {
            if (measured == 0) {
                // A software renderer's work goes by the pixel.
                GLFW.glfwSetWindowSize(GLFW.glfwGetCurrentContext(), 320, 240);
                assertNull(
                        GLFW.glfwSetJoystickCallback(null),
                        "The engine's listener throws when a gamepad comes or goes");
            }
            rounds[0] = measured / ROUND;
            return rounds[0] > 0 && bytesIn(soFar, rounds[0] - 1) == 0;
        });

        assertEquals(0, bytesIn(frames, rounds[0] - 1), () -> Arrays.toString(frames.bytes));
    }

    private static long bytesIn(Frames frames, int round) {
        return Arrays.stream(frames.bytes, round * ROUND, (round + 1) * ROUND).sum();
    }
}
