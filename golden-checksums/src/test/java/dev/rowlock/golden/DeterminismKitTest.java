package dev.rowlock.golden;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.rowlock.golden.Herding.Meadow;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.net.replay.Verdict;
import dev.rowlock.net.replay.Verifier;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Scene;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

class DeterminismKitTest {
    private static final String INVARIANTS = "theInvariantsHoldAfterEveryRow";
    private static final String BOTS = "botsChangeNothing";
    private static final String SCORE = "dogs[0].score: ";

    static final List<Arguments> FAULTS = List.of(
            arguments("theSameRowsGiveTheSameChecksums", new BrokenGames.UnseededDice(), "at tick 7: " + SCORE),
            arguments("theSameRowsGiveTheSameChecksums", new BrokenGames.ScoresOnItsHelper(), SCORE + "0 vs 1"),
            arguments("anotherSimulationInBetweenChangesNothing", new BrokenGames.SharedCurrentWorld(), SCORE),
            arguments(
                    "aFreshSimulationContinuesFromAnySnapshot",
                    new BrokenGames.UndeclaredCooldown(),
                    "at tick 30: " + SCORE),
            arguments("aSimulationWithAnotherPastContinuesFromAnySnapshot", new BrokenGames.CacheKeyedByTick(), SCORE),
            arguments("aRollbackLeavesNoTrace", new BrokenGames.PrizeGivenOnce(), SCORE),
            arguments(
                    "aRecordingPlaysBackAlike", new BrokenGames.ContentByIdentity(), "at tick 1: " + SCORE + "1 vs 2"),
            arguments(BOTS, new BrokenGames.CheatingBot(), "at tick 1: " + SCORE),
            arguments("thePresenterChangesNothing", new BrokenGames.PresenterThatWrites(), SCORE + "0 vs 1"),
            arguments(
                    "everyValueThatMattersMovesTheChecksum",
                    new BrokenGames.ReadsPastTheLastRow(),
                    "at tick 1: " + SCORE),
            arguments("peersAgreeOverAHostileNetwork", new BrokenGames.FavoursTheLocalPilot(), SCORE),
            arguments(
                    "theRulesAllocateNothing",
                    new BrokenGames.AllocatesOnce(),
                    "The step tally allocates 24 bytes at tick 800."),
            arguments(
                    "theRulesPlayOnAfterAContentPatch",
                    new BrokenGames.TrustsAnOldIndex(),
                    "The patch: {\"farm.json\":{\"pens\":4}}"),
            arguments(INVARIANTS, new BrokenGames.ScoreGoesNegative(), "The score is negative"));

    @Test
    void theSoundGamePassesEveryProperty() {
        TestExecutionSummary summary = run(new Herding(), selectClass(Subject.class));
        assertEquals(
                List.of(),
                summary.getFailures().stream()
                        .map(TestExecutionSummary.Failure::getException)
                        .toList());
        assertEquals(summary.getTestsFoundCount(), summary.getTestsSucceededCount());
        assertTrue(summary.getTestsSucceededCount() >= propertiesWithFaults().size());
    }

    @Test
    void aGameWithNoPresenterSkipsThatPropertyAndDoesNotFailIt() {
        var unseen = new Herding() {
            @Override
            public Optional<Presenter> presenter(Meadow meadow, Scene scene) {
                return Optional.empty();
            }
        };
        TestExecutionSummary summary =
                run(unseen, selectMethod(Subject.class, "thePresenterChangesNothing", Script.class));
        assertEquals(0, summary.getTotalFailureCount());
        assertEquals(1, summary.getTestsAbortedCount());
    }

    @Test
    void everyPropertyHasABrokenGame() {
        assertEquals(
                Stream.of(DeterminismKit.class.getDeclaredMethods())
                        .filter(method -> method.isAnnotationPresent(KitProperty.class))
                        .map(Method::getName)
                        .collect(Collectors.toSet()),
                propertiesWithFaults());
    }

    @ParameterizedTest(name = "{0}")
    @FieldSource("FAULTS")
    void aBrokenGameIsCaughtByThePropertyMeantForIt(String property, Herding game, String finding) {
        assertSays(finding, failureOf(game, property));
    }

    @Test
    void theLintIsInheritedToo() {
        TestExecutionSummary summary =
                run(new BrokenGames.UnseededDice(), selectMethod(Subject.class, "theLintFindsNothing"));
        String report = summary.getFailures().get(0).getException().getMessage();
        assertSays("dev/rowlock/golden/BrokenGames.java:", report);
        assertSays("uses new SplittableRandom; draw from rules.state().random(name). [randomness]", report);
    }

    @Test
    void aFailureShrinksAndLeavesAReplayThatEndsAtTheFault() throws ReplayException {
        var game = new BrokenGames.UndeclaredCooldown();
        String report = failureOf(game, "aFreshSimulationContinuesFromAnySnapshot");
        assertSays("; pilots 1; pilot 0 IDLE x29\n", report);
        assertSays("-Drowlock.seed=1 ", report);
        Verdict verdict = Verifier.continuous(List.of(game), 1).verify(replayOf(report));
        assertEquals(Verdict.Status.OK, verdict.status(), verdict.message());
        assertEquals(30, verdict.ticks());
    }

    @Test
    void theReplayOfAGameThatThrewThrowsAgain() {
        var game = new BrokenGames.ThrowsWhenCrowded();
        String report = failureOf(game, INVARIANTS);
        Verdict.Divergence divergence = Verifier.continuous(List.of(game), 1)
                .verify(replayOf(report))
                .divergence()
                .orElseThrow();
        assertInstanceOf(ArithmeticException.class, divergence.thrown().orElseThrow());
        assertSays("The game threw at tick " + divergence.tick() + ":", report);
    }

    @Test
    void matchesThatNeverProduceAnExpectedEventFail() {
        assertSays("No match produced the events [herded]", failureOf(new BrokenGames.NeverHerds(), INVARIANTS));
    }

    @Test
    void theCommandLineChoosesWhichMatchesAreTriedAndHowMany() {
        List<Long> usual = seedsTried();
        assertEquals(8, Set.copyOf(usual).size());
        assertEquals(usual, seedsTried());
        System.setProperty("rowlock.seed", "77");
        System.setProperty("rowlock.tries", "3");
        try {
            assertEquals(3, seedsTried().size());
            assertTrue(Collections.disjoint(usual, seedsTried()));
            assertSays("-Drowlock.seed=77 -Drowlock.tries=3", failureOf(new BrokenGames.CheatingBot(), BOTS));
        } finally {
            System.clearProperty("rowlock.seed");
            System.clearProperty("rowlock.tries");
        }
    }

    private static List<Long> seedsTried() {
        Subject.SEEDS.clear();
        run(new Herding(), selectMethod(Subject.class, BOTS, Script.class));
        return List.copyOf(Subject.SEEDS);
    }

    private static Path replayOf(String report) {
        return Path.of(report.replaceAll("(?s).*Replay: (.*?)\n.*", "$1"));
    }

    private static Set<Object> propertiesWithFaults() {
        return FAULTS.stream().map(fault -> fault.get()[0]).collect(Collectors.toSet());
    }

    private static void assertSays(String words, String report) {
        assertTrue(report.contains(words), report);
    }

    private static String failureOf(Herding game, String property) {
        TestExecutionSummary summary = run(game, selectMethod(Subject.class, property, Script.class));
        assertEquals(1, summary.getFailures().size(), "Failures of " + property);
        return summary.getFailures().get(0).getException().getMessage();
    }

    private static TestExecutionSummary run(Herding game, DiscoverySelector selector) {
        Subject.game = game;
        var listener = new SummaryGeneratingListener();
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(selector)
                .configurationParameter("jqwik.database", "target/jqwik-database-of-broken-games")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                .build();
        LauncherFactory.create().execute(request, listener);
        return listener.getSummary();
    }

    /** The kit on whichever game is on trial. Builds skip nested classes, so it runs only from here. */
    static final class Subject extends DeterminismKit<Meadow> {
        static final List<Long> SEEDS = new ArrayList<>();
        static Herding game = new Herding();

        Subject() {
            super(game);
        }

        @Override
        protected Setup setup(long seed) {
            SEEDS.add(seed);
            return super.setup(seed);
        }

        @Override
        protected void checkInvariants(Meadow meadow) {
            assertTrue(meadow.score[0] >= 0, "The score is negative");
        }

        @Override
        protected Set<String> expectedEvents() {
            return Set.of("herded");
        }
    }
}
