package dev.rowlock.golden;

import dev.rowlock.golden.lint.Lint;
import dev.rowlock.golden.lint.Violation;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.LobbyOption;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.opentest4j.TestAbortedException;

/**
 * Extend this, and a game is tested for every way that we know of losing determinism:
 *
 * <pre>{@code
 * class PongTest extends DeterminismKit<Court> {
 *     PongTest() {
 *         super(new Pong());
 *     }
 * }
 * }</pre>
 *
 * <p>Each jqwik property tries eight generated matches, two of which begin with bots playing into the late
 * game. A failure is shrunk, names the tick and the values that differ, and leaves a replay in {@code
 * target/failures}. The system properties {@code rowlock.seed} and {@code rowlock.tries} choose other matches,
 * and more of them.
 *
 * <p>The JVM needs {@code --add-opens java.base/jdk.internal.misc=ALL-UNNAMED -XX:-DoEscapeAnalysis}.
 *
 * @param <W> the game's world
 */
public abstract class DeterminismKit<W> {
    private static final String SCRIPTS = "scripts";

    // Kits for several modes may share a game, and the lint reads all of it each time.
    private static final Map<Game<?>, List<Violation>> VIOLATIONS = Collections.synchronizedMap(new WeakHashMap<>());

    private final Game<W> game;
    private final Set<String> eventsAwaited = new TreeSet<>();
    private final Set<String> eventsSeen = new TreeSet<>();

    /** Tests the game. A subclass needs a constructor with no parameters. */
    protected DeterminismKit(Game<W> game) {
        this.game = game;
    }

    /**
     * The setup of one match: the built-in content, and lobby options that vary with the seed. Override it to
     * bring the late game forward, as in {@code super.setup(seed).withContent(hurried)}.
     */
    protected Setup setup(long seed) {
        Setup setup = Setup.of(game, seed);
        var random = new SplittableRandom(seed);
        for (LobbyOption option : game.options()) {
            setup = setup.withOption(option.name(), Luck.pick(random, option.choices()));
        }
        return setup;
    }

    /** Asserts whatever must be true of the world after every row, beyond the rules not throwing. */
    protected void checkInvariants(W world) {}

    /** How long bots must play to reach the late game; a minute by default. */
    protected int lateGameSeconds() {
        return 60;
    }

    /** How many matches each property tries; eight by default. The second is the late game, and then every fourth. */
    protected int matches() {
        return 8;
    }

    /** The names of events that the matches must produce between them, as proof that they get that far. */
    protected Set<String> expectedEvents() {
        return Set.of();
    }

    /** Whether the rules may allocate, and so bring the garbage collector's pauses into play. By default, no. */
    protected boolean mayAllocate() {
        return false;
    }

    @Example
    final void theLintFindsNothing() {
        List<Violation> violations =
                VIOLATIONS.computeIfAbsent(game, key -> Lint.check(key).violations());
        if (!violations.isEmpty()) {
            throw new AssertionError(violations.stream()
                    .map(Violation::toString)
                    .collect(Collectors.joining("\n  ", "These lines can make peers disagree:\n  ", "")));
        }
    }

    @KitProperty
    final void theSameRowsGiveTheSameChecksums(@ForAll(SCRIPTS) Script script) {
        Reruns.again(take(script));
    }

    @KitProperty
    final void anotherSimulationInBetweenChangesNothing(@ForAll(SCRIPTS) Script script) {
        Reruns.interleaved(take(script), setup(script.seed() + 1));
    }

    @KitProperty
    final void aFreshSimulationContinuesFromAnySnapshot(@ForAll(SCRIPTS) Script script) {
        Restores.intoFreshSimulations(take(script));
    }

    @KitProperty
    final void aSimulationWithAnotherPastContinuesFromAnySnapshot(@ForAll(SCRIPTS) Script script) {
        Restores.intoAnotherFuture(take(script));
    }

    @KitProperty
    final void aRollbackLeavesNoTrace(@ForAll(SCRIPTS) Script script) {
        Restores.rollingBack(take(script));
    }

    @KitProperty
    final void aRecordingPlaysBackAlike(@ForAll(SCRIPTS) Script script) throws IOException, ReplayException {
        Reruns.fromFile(take(script));
    }

    @KitProperty
    final void botsChangeNothing(@ForAll(SCRIPTS) Script script) {
        Onlookers.bots(take(script));
    }

    @KitProperty
    final void thePresenterChangesNothing(@ForAll(SCRIPTS) Script script) {
        Onlookers.presenter(take(script));
    }

    @KitProperty
    final void everyValueThatMattersMovesTheChecksum(@ForAll(SCRIPTS) Script script) {
        ChecksumCoverage.check(take(script));
    }

    @KitProperty
    final void peersAgreeOverAHostileNetwork(@ForAll(SCRIPTS) Script script) {
        HostileMatch.play(game, setup(script.seed()), script);
    }

    @KitProperty
    final void theRulesPlayOnAfterAContentPatch(@ForAll(SCRIPTS) Script script) {
        Retuning.check(take(script));
    }

    @KitProperty
    final void theRulesAllocateNothing(@ForAll(SCRIPTS) Script script) {
        if (mayAllocate()) {
            throw new TestAbortedException("This game may allocate.");
        }
        Allocations.requireNone(take(script));
    }

    @KitProperty
    final void theInvariantsHoldAfterEveryRow(@ForAll(SCRIPTS) Script script) {
        Take<W> take = take(script);
        Simulation<W> simulation = take.newSimulation();
        for (int row = 0; row < take.rows(); row++) {
            take.apply(simulation, row);
            take.run(row, "An invariant", () -> checkInvariants(simulation.world()));
            for (int event = 0; event < simulation.events().size(); event++) {
                eventsSeen.add(simulation.events().type(event).name());
            }
        }
        eventsAwaited.addAll(expectedEvents());
    }

    @Provide
    final Arbitrary<Script> scripts() {
        return Scripts.of(game, lateGameSeconds());
    }

    /** Once a property has passed all its tries: fails if they never got as far as they should. */
    final void requireAwaitedEvents() {
        eventsAwaited.removeAll(eventsSeen);
        if (!eventsAwaited.isEmpty()) {
            throw new AssertionError("No match produced the events " + eventsAwaited
                    + "; raise lateGameSeconds, or give setup content that brings them forward.");
        }
    }

    private Take<W> take(Script script) {
        return Takes.of(getClass(), game, setup(script.seed()), script);
    }
}
