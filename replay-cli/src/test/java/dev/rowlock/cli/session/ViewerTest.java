package dev.rowlock.cli.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.Frames;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.frontend.Figure;
import dev.rowlock.sim.frontend.Playback.Mark;
import dev.rowlock.sim.scene.Batch;
import dev.rowlock.sim.scene.Camera;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewerTest {
    private static BotRun run;

    private Viewer viewer;
    private Frames frames;

    @BeforeAll
    static void record(@TempDir Path folder) throws ReplayException {
        run = BotRun.recordedIn(folder);
    }

    @BeforeEach
    void open() throws ReplayException {
        viewer = Viewer.open(run.file(), BotRun.GAME);
        frames = new Frames(viewer, 100);
        frames.next();
    }

    @AfterEach
    void close() {
        viewer.close();
    }

    @ParameterizedTest
    @CsvSource({"0.01, 6", "0.25, 6", "1, 24", "64, 1536", "1000, 1536"})
    void itPlaysAtItsSpeedWithinTheLimits(float speed, int ticksInTwoFifthsOfASecond) {
        viewer.setSpeed(speed);
        frames.forSeconds(0.4);

        assertEquals(ticksInTwoFifthsOfASecond, viewer.tick(), 1);
    }

    @Test
    void seekingEitherWayShowsTheStateThatWasPlayed() {
        int hold = run.holdTicks().get(0);
        for (int tick : new int[] {1850, 1799, 1801, 1800, 3, hold + 1, hold, hold + 1, run.lastTick(), 0}) {
            pauseAt(tick);
            assertEquals(run.checksumAt(tick), viewer.checksum(), "At tick " + tick);
        }
    }

    @Test
    void stepsPauseAndAddUpBetweenFrames() {
        viewer.seek(100);
        viewer.step(1);
        viewer.step(1);
        frames.forSeconds(0.2);
        assertEquals(run.checksumAt(102), viewer.checksum());

        viewer.step(-1);
        frames.forSeconds(0.2);
        assertEquals(run.checksumAt(101), viewer.checksum());
    }

    @Test
    void itPausesAtTheEndAndPlaysAgainFromTheStart() {
        viewer.seek(Integer.MAX_VALUE);
        frames.next();
        assertTrue(viewer.isPaused());
        assertEquals("The end", viewer.banner().toString());
        assertEquals(Optional.empty(), viewer.trouble());

        viewer.setPaused(false);
        frames.next();
        assertEquals(0, viewer.tick());
        assertFalse(viewer.isPaused());
    }

    @Test
    void everyLevelUpIsMarkedWithoutBeingPlayed() {
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            while (levelUpTicks().size() < run.holdTicks().size()) {
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
        });

        assertEquals(run.holdTicks(), levelUpTicks());
        assertEquals(0, viewer.tick());
    }

    @Test
    void aFollowedPilotIsInTheMiddleWhereAClickFindsThem() {
        pauseAt(900);
        assertEquals(List.of("Ann", "Bo"), viewer.pilots());

        viewer.follow(1);
        frames.next();
        Camera camera = viewer.scene().views().get(0).camera();
        viewer.select(camera.x(), camera.y());

        assertEquals(1, viewer.followed());
        assertEquals(new Figure("pilots", "row 1"), viewer.inspection().get(0));
        assertEquals(camera.x(), Float.parseFloat(field("x")), 0.001);
        viewer.select(-50, -50);
        assertEquals(List.of(), viewer.inspection());
    }

    @Test
    void aSelectedEnemyStaysSelectedAsItsRowMovesAndUntilItDies() {
        int moves = 0;
        for (int tick = 300; moves == 0; tick += 100) {
            pauseAt(tick);
            selectTheLastEnemy();
            String id = field("id");
            Figure row = viewer.inspection().get(0);
            for (; !viewer.inspection().isEmpty(); pauseAt(viewer.tick() + 1)) {
                assertEquals(id, field("id"));
                assertTrue(viewer.tick() < run.lastTick(), "No enemy changed rows and then died");
                moves += viewer.inspection().get(0).equals(row) ? 0 : 1;
            }
        }
    }

    // Reading the file's next block does allocate.
    @Test
    void framesWithinABlockAllocateNothing() {
        pauseAt(900);
        selectTheLastEnemy();
        viewer.setSpeed(0.25f);
        viewer.setPaused(false);

        Frames.assertSomeRoundAllocatesNothing(() -> frames.forSeconds(1));
    }

    private void pauseAt(int tick) {
        viewer.setPaused(true);
        viewer.seek(tick);
        frames.next();
    }

    private void selectTheLastEnemy() {
        Batch<?> enemies = viewer.scene().models().stream()
                .filter(batch -> batch.size() > 0
                        && batch.subject(0)
                                .filter(it -> it.table().equals("enemies"))
                                .isPresent())
                .findFirst()
                .orElseThrow();
        viewer.select(enemies.x(enemies.size() - 1), enemies.y(enemies.size() - 1));
    }

    private String field(String name) {
        return viewer.inspection().stream()
                .filter(figure -> figure.label().equals(name))
                .findFirst()
                .orElseThrow()
                .value();
    }

    private List<Integer> levelUpTicks() {
        return viewer.marks().stream()
                .filter(mark -> mark.moment().label().contains("reached level"))
                .map(Mark::tick)
                .distinct()
                .toList();
    }
}
