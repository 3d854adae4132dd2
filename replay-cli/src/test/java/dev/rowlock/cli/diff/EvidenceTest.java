package dev.rowlock.cli.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.Bytes;
import dev.rowlock.net.match.Build;
import dev.rowlock.net.match.Desync;
import dev.rowlock.net.match.Match;
import dev.rowlock.net.match.MatchConfig;
import dev.rowlock.net.match.Testimony;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.Recorder;
import dev.rowlock.net.replay.Replay;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each kind of evidence is, and is not, taken to show. */
class EvidenceTest {
    private static final long FRAME_NANOS = 5_000_000;

    @TempDir
    Path folder;

    @Test
    void tracesShowAWriteBetweenRowsWithoutTheGameAndItsLineWithIt() throws IOException, ReplayException {
        var game = new Bugs.WritingPresenter();
        Path unseen = trace("unseen", game, false, match -> {});
        Path shown = trace("shown", game, false, Duel::present);

        Finding unaided = compare(unseen, shown, List.of());
        Finding aided = compare(unseen, shown, List.of(game));

        for (Finding finding : List.of(unaided, aided)) {
            assertEquals(
                    List.of(Bugs.FIRST_BAD_TICK + 1, Inquiry.BETWEEN_ROWS, "speed", Cause.OUTSIDE_WRITE),
                    List.of(finding.tick, finding.system, finding.column, finding.cause));
        }
        assertNull(unaided.index);
        assertEquals("rowlock inspect unseen.replay --at 41 --out left.state", unaided.publicCommands.get(0));
        assertEquals(7, aided.index);
        assertTrue(aided.source.endsWith(":" + Bugs.lineOf("presenter") + ")"), aided.source);
    }

    @Test
    void otherInputIsShownInTheControlsOwnUnits() throws ReplayException {
        Game<?> dungeon = new GameLibrary().load("dungeon");
        Path idle = trace("idle", dungeon, false, match -> {});
        Finding finding = compare(idle, trace("flown", dungeon, true, match -> {}), List.of());
        assertEquals(
                List.of(Finding.Kind.INPUT, "the input of seat 0", "[]"),
                List.of(finding.kind, finding.subject, finding.left));
        assertTrue(finding.right.matches("\\[(move[XY] -?[\\d.]+|aim [\\d.]+deg).*"), finding.right);
    }

    @Test
    void aBundleWithOnlyAWindowSaysSoAndNamesNoValue() {
        var game = new Bugs.Sound();
        var side = new Testimony(Build.of(game), "", 1, List.of(), Bytes.EMPTY);
        var desync = new Desync("Guest", 0, 60, 30, side, side, Bytes.EMPTY, Bytes.EMPTY, 1, 0);

        Comparison comparison = new Workbench(List.of(game))
                .compare(DesyncBundle.of(new Simulation<>(game, Setup.of(game, 1)), desync));

        assertEquals("Different state between ticks 30 and 60.", comparison.finding.headline());
        assertEquals(Map.of("Last agreed", "tick 30"), comparison.facts());
        assertTrue(HtmlReport.of(comparison).contains("<pre>rowlock diff host.replay joiner.replay"));
    }

    private Path trace(String name, Game<?> game, boolean autopilot, Consumer<Match<?>> afterRows)
            throws ReplayException {
        Path file = folder.resolve(name + ".replay");
        var config = new MatchConfig().lastTick(60).autopilot(autopilot);
        try (Recorder recorder = Recorder.create(file, Recorder.Mode.OFFLINE).traced(true);
                Match<?> match = Match.solo(game, Setup.of(game, 1), config.observer(recorder))) {
            for (long now = 0; !match.isOver(); now += FRAME_NANOS) {
                if (match.poll(now) > 0) {
                    afterRows.accept(match);
                }
            }
        }
        return file;
    }

    private static Finding compare(Path left, Path right, List<Game<?>> games) throws ReplayException {
        try (Replay one = Replay.open(left);
                Replay other = Replay.open(right)) {
            var diff = new ReplayDiff(
                    OpenReplay.of(left, one, right, "left"),
                    OpenReplay.of(right, other, left, "right"),
                    new Workbench(games),
                    Optional.empty());
            return diff.compare().finding;
        }
    }
}
