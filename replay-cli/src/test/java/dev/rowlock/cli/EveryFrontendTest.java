package dev.rowlock.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rowlock.cli.ScriptedFrontend.Script;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.image.ScenePainter;
import dev.rowlock.cli.session.BotRun;
import dev.rowlock.cli.session.Viewer;
import dev.rowlock.cli.terminal.FakeTerminal;
import dev.rowlock.jme.JmeFrontend;
import dev.rowlock.sim.frontend.Activity;
import dev.rowlock.sim.frontend.Application;
import dev.rowlock.sim.frontend.Playback;
import dev.rowlock.sim.frontend.RefusedException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One replay gives the same checksums on every frontend and at every frame rate as it does in a bare simulation. */
class EveryFrontendTest extends CommandTestBase {
    private static BotRun run;

    @BeforeAll
    static void record(@TempDir Path shared) throws Exception {
        run = BotRun.recordedIn(shared);
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 240})
    void withNothingDrawn(int framesPerSecond) {
        expectTheSameChecksums(framesPerSecond, 0, application -> loop(application, activity -> {}));
    }

    @ParameterizedTest
    @MethodSource("drawnRates")
    void inATerminal(int framesPerSecond) {
        expectTheSameChecksums(framesPerSecond, run.lastTick() - 600, new FakeTerminal(80, 24)::run);
    }

    @ParameterizedTest
    @MethodSource("drawnRates")
    void asPictures(int framesPerSecond) {
        expectTheSameChecksums(
                framesPerSecond,
                run.lastTick() - 45,
                application -> loop(application, activity -> ScenePainter.paint(activity.scene(), 160, 90)));
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 240})
    @Tag("slow")
    void inAWindow(int framesPerSecond) {
        assumeTrue(
                System.getenv("DISPLAY") != null || Boolean.parseBoolean(System.getenv("CI")),
                "There is no X display; run the build under xvfb-run.");
        expectTheSameChecksums(framesPerSecond, run.lastTick() - 45, new JmeFrontend()::run);
    }

    static IntStream drawnRates() {
        return Boolean.getBoolean("slow") ? IntStream.of(24, 60, 240) : IntStream.of(24);
    }

    private void expectTheSameChecksums(int framesPerSecond, int firstTick, Script frontend) {
        var seen = new TreeMap<Integer, Long>();

        Outcome outcome = ScriptedFrontend.during(
                () -> run("watch --frontend scripted --once --json --at " + firstTick, run.file()),
                application -> frontend.run(paced(application, framesPerSecond, seen)));

        assertEquals(
                Output.hex(run.checksumAt(run.lastTick())), outcome.expect(0).text("checksum"));
        seen.forEach((tick, checksum) -> assertEquals(run.checksumAt(tick), checksum, "At tick " + tick));
        // Even at 24 frames a second, more than every third tick is shown.
        assertTrue(3 * seen.size() > run.lastTick() - firstTick, () -> "Saw only " + seen.keySet());
    }

    private static void loop(Application application, Consumer<Activity> draw) throws RefusedException {
        Activity activity = application.opening().orElseThrow();
        while (!application.isStopping()) {
            activity.advance(System.nanoTime());
            draw.accept(activity);
        }
    }

    /** Puts the frontend's frames an exact time apart, whatever its own clock says, and notes what each one shows. */
    private static Application paced(Application real, int framesPerSecond, SortedMap<Integer, Long> seen) {
        return proxy(Application.class, (self, method, arguments) -> {
            if (!method.getName().equals("opening")) {
                return method.invoke(real, arguments);
            }
            Viewer viewer = (Viewer) real.opening().orElseThrow();
            var frames = new Frames(viewer, framesPerSecond);
            return Optional.of(proxy(Playback.class, (playback, call, values) -> {
                if (!call.getName().equals("advance")) {
                    return call.invoke(viewer, values);
                }
                frames.next();
                Long earlier = seen.put(viewer.tick(), viewer.checksum());
                assertTrue(earlier == null || earlier == viewer.checksum() || viewer.isAtEnd(), "Drawing moved it");
                return null;
            }));
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
