package dev.rowlock.net.replay;

import dev.rowlock.net.replay.Resimulation.DivergedException;
import dev.rowlock.net.replay.Verdict.Divergence;
import dev.rowlock.net.replay.Verdict.Status;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.PlainText;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.ContentException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * Re-simulates replays, and compares every recorded checksum, chain and keyframe. The whole file is checked
 * for damage first, so damage is never taken for a desync. A verifier is immutable, and threads may share it.
 */
public final class Verifier {
    private final List<Game<?>> games;
    private final int jobs;
    private final boolean continuous;

    private Verifier(List<? extends Game<?>> games, int jobs, boolean continuous) {
        this.games = List.copyOf(games);
        this.jobs = jobs;
        this.continuous = continuous;
    }

    /**
     * Begins each stretch between keyframes in a fresh simulation, as a late joiner would, which exposes state that
     * a game keeps but does not declare.
     *
     * @param games a replay is played by the first with its game's id
     * @param jobs the most threads to use for one file, which does not change the verdict
     */
    public static Verifier cold(List<? extends Game<?>> games, int jobs) {
        if (jobs < 1) {
            throw new IllegalArgumentException("The number of jobs must be at least 1, not " + jobs + ".");
        }
        return new Verifier(games, jobs, false);
    }

    /** Plays each replay from its start in one simulation, which exposes hidden state that builds up. */
    public static Verifier continuous(List<? extends Game<?>> games) {
        return new Verifier(games, 1, true);
    }

    /** Verifies one file. Whatever is wrong with it, or with the game, is in the verdict and is not thrown. */
    public Verdict verify(Path file) {
        try (Replay replay = Replay.open(file)) {
            return verify(file, replay, replay.summary());
        } catch (ReplayException e) {
            return new Verdict(
                    Status.UNREADABLE, String.valueOf(e.getMessage()), 0, OptionalLong.empty(), Optional.empty());
        }
    }

    private Verdict verify(Path file, Replay replay, Summary summary) throws ReplayException {
        try {
            Game<?> game = gameFor(replay.header().rules());
            Setup setup = replay.setup();
            requireSameRules(game, setup, replay.header().rules());
            Supplier<Simulation<?>> simulations = () -> new Simulation<>(game, setup);
            long checksum = continuous
                    ? new Resimulation(replay, summary, summary.keyframes().get(0), simulations).runToEnd()
                    : new Segments(replay, summary, simulations).run(jobs);
            return summary.desyncs().isEmpty() ? agreed(file, summary, checksum) : healed(file, summary, checksum);
        } catch (OtherRulesException e) {
            String message = file + " was recorded under " + replay.header().rules() + ", but " + e.getMessage()
                    + "; verify it with the build of the game that recorded it.";
            return failed(Status.OTHER_RULES, message, summary, Optional.empty());
        } catch (DivergedException e) {
            Divergence at = e.divergence();
            String message = file + " diverged at tick " + at.tick()
                    + (at.lastAgreedTick() < at.tick() ? ", after agreeing at tick " + at.lastAgreedTick() : "") + ": "
                    + e.getMessage() + ".";
            return failed(Status.DIVERGED, message, summary, Optional.of(at));
        }
    }

    private Game<?> gameFor(RulesIdentity recorded) throws OtherRulesException {
        for (Game<?> game : games) {
            if (game.id().equals(recorded.gameId())) {
                return game;
            }
        }
        throw new OtherRulesException("there is no such game here");
    }

    private static void requireSameRules(Game<?> game, Setup setup, RulesIdentity recorded)
            throws OtherRulesException, DivergedException {
        if (game.rulesVersion() != recorded.rulesVersion()) {
            throw new OtherRulesException("this build has rules " + game.rulesVersion());
        }
        try {
            setup.requireOptionsOf(game);
        } catch (IllegalArgumentException e) {
            throw new OtherRulesException("this build does not offer its options " + setup.options());
        }
        RulesIdentity current;
        try {
            current = new Simulation<>(game, setup).identity();
        } catch (ContentException e) {
            throw new OtherRulesException("this build refuses its content (" + e.getMessage() + ")");
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw DivergedException.gameThrew(0, 0, e);
        }
        if (!current.equals(recorded)) {
            throw new OtherRulesException("this build has " + current);
        }
    }

    private static Verdict agreed(Path file, Summary summary, long checksum) {
        String message = summary.isComplete()
                ? file + " agrees through its last tick, " + summary.ticks() + "."
                : file + " is cut short after tick " + summary.ticks() + "; all that is there agrees.";
        Status status = summary.isComplete() ? Status.OK : Status.INCOMPLETE;
        return new Verdict(status, PlainText.of(message), summary.ticks(), OptionalLong.of(checksum), Optional.empty());
    }

    private static Verdict healed(Path file, Summary summary, long checksum) {
        RecordedDesync first = summary.desyncs().get(0);
        int more = summary.desyncs().size() - 1;
        String message = file + " records a desync, seen at tick " + first.tick() + " and healed at tick "
                + first.healedTick().orElseThrow() + (more > 0 ? ", and " + more + " more" : "")
                + (summary.isComplete() ? "" : ", and is cut short")
                + "; the rest agrees, so compare it with the host's replay for the cause.";
        var divergence = new Divergence(first.tick(), first.lastAgreedTick(), Optional.empty());
        return new Verdict(
                Status.HEALED,
                PlainText.of(message),
                summary.ticks(),
                OptionalLong.of(checksum),
                Optional.of(divergence));
    }

    private static Verdict failed(Status status, String message, Summary summary, Optional<Divergence> divergence) {
        return new Verdict(status, PlainText.of(message), summary.ticks(), summary.checksum(), divergence);
    }

    private static final class OtherRulesException extends Exception {
        private static final long serialVersionUID = 1L;

        OtherRulesException(String difference) {
            super(difference);
        }
    }
}
