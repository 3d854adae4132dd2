package dev.rowlock.cli.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rowlock.cli.diff.Finding.Agreement;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.state.ColumnName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BugsTest {
    private static final Bugs.Sound SOUND = new Bugs.Sound();
    private static final Workbench SOUND_BENCH = new Workbench(List.of(SOUND));

    @TempDir
    Path folder;

    private final Duel duel = new Duel();

    @Test
    void aClockIsBlamedOnTheStatementThatReadItAndNotOnALaterWrite() throws Exception {
        Finding finding = findingOf(new Bugs.Clock());
        assertNames(finding, "herd[3].speed", "suspect", "clock", Cause.UNSTABLE_STATEMENT);
        assertEquals(List.of(Bugs.FIRST_BAD_TICK, Agreement.NEITHER), List.of(finding.tick, finding.agreesWith));
        assertEquals("distance", finding.differences.get(1).column());
    }

    @Test
    void hashOrderIsBlamedOnTheStatementInTheLoop() throws Exception {
        Finding finding = findingOf(new Bugs.HashOrder());
        assertNames(finding, "herd[" + finding.index + "].speed", "suspect", "hash order", Cause.UNSTABLE_STATEMENT);
    }

    @Test
    void aStaticCounterIsBlamedOnTheGamesCallIntoTheLibrary() throws Exception {
        assertNames(
                findingOf(new Bugs.StaticCounter()), "weather[0].wind", "suspect", "static", Cause.UNSTABLE_STATEMENT);
    }

    @Test
    void anUndeclaredFieldIsToldFromAStatic() throws Exception {
        duel.joiner.autopilot(true);
        Finding finding = findingOf(new Bugs.UndeclaredField());
        assertNames(finding, "herd[5].speed", "suspect", "field", Cause.UNDECLARED_FIELD);
        assertEquals(Agreement.LEFT, finding.agreesWith);
    }

    @Test
    void aPresenterThatWritesIsAnOutsideWriteWithItsLine() throws Exception {
        duel.joinersFrame = Duel::present;
        Finding finding = findingOf(new Bugs.WritingPresenter());
        assertNames(finding, "herd[7].speed", "(presenter)", "presenter", Cause.OUTSIDE_WRITE);
    }

    @Test
    void aWriteByTheApplicationIsPutBeforeItsEffects() throws Exception {
        duel.joinersFrame = match -> ((Bugs.Herd) match.simulation().world()).speed[9] =
                match.simulation().tick() >= 50 ? 4 : 0;
        Finding finding = findingOf(SOUND);
        assertEquals(Optional.of("herd[9].speed"), finding.what());
        assertEquals(List.of(Cause.NOT_WRITTEN, 2), List.of(finding.cause, finding.differences.size()));
        assertNull(finding.source);
        assertTrue(finding.notes.toString().contains("every other difference follows"), finding.notes::toString);
    }

    @Test
    void ofSeveralValuesThatNoRunExplainsNoneIsCalledTheCause() throws Exception {
        duel.host.observer(Duel.afterTick(50, state -> {
            state.flipLowestBit(new ColumnName("herd", "distance"), 4);
            state.flipLowestBit(new ColumnName("herd", "speed"), 1);
        }));
        Finding finding = findingOf(SOUND);
        assertEquals(2, finding.differences.size());
        assertTrue(finding.notes.toString().contains("may be an effect of another"), finding.notes::toString);
    }

    @Test
    void aDrillNamesTheLastWriteWithoutBlamingIt() throws Exception {
        Finding finding = afterFlipping("herd", "distance", 4);
        assertNames(finding, "herd[4].distance", "walk", "walk", Cause.NOT_REPRODUCED);
        assertEquals(Agreement.RIGHT, finding.agreesWith);
        assertTrue(finding.notes.get(0).contains("not shown to be at fault"), finding.notes::toString);
        assertTrue(finding.notes.get(0).endsWith("the platform, or a write from outside the tick."));
    }

    @Test
    void aWriteThroughAListIsTheGamesCall() throws Exception {
        assertNames(afterFlipping("herd", "friends", 2), "herd[2].friends", "suspect", "lists", Cause.NOT_REPRODUCED);
    }

    @Test
    void aDrawFromARandomStreamIsTheGamesCall() throws Exception {
        assertNames(afterFlipping("random", "luck", 0), "random[0].luck", "suspect", "random", Cause.NOT_REPRODUCED);
    }

    @Test
    void aRowCountIsTheGamesCallToAdd() throws Exception {
        duel.joinersFrame = match -> {
            if (match.simulation().tick() >= 50) {
                ((Bugs.Herd) match.simulation().world()).calves.add();
            }
        };
        assertNames(findingOf(SOUND), "calves.$rows", "suspect", "add", Cause.NOT_REPRODUCED);
    }

    private Finding afterFlipping(String table, String column, int row) throws ReplayException {
        duel.host.observer(Duel.afterTick(50, state -> state.flipLowestBit(new ColumnName(table, column), row)));
        return findingOf(SOUND);
    }

    private Finding findingOf(Game<?> game) throws ReplayException {
        Workbench workbench = game.equals(SOUND) ? SOUND_BENCH : new Workbench(List.of(game));
        return workbench.compare(DesyncBundle.read(duel.play(game, 1, folder).get(0))).finding;
    }

    private static void assertNames(Finding finding, String what, String system, String marker, Cause cause)
            throws IOException {
        assertEquals(
                Arrays.asList(what, system, cause),
                Arrays.asList(finding.what().orElse(null), finding.system, finding.cause),
                finding.notes::toString);
        assertTrue(String.valueOf(finding.source).endsWith("(Bugs.java:" + Bugs.lineOf(marker) + ")"), finding.source);
    }
}
