package dev.rowlock.cli.session;

import dev.rowlock.net.match.Match;
import dev.rowlock.sim.scene.Director;
import dev.rowlock.sim.scene.Presenter;
import dev.rowlock.sim.scene.Results;

/** The scene of a live match. It may show a prediction, but its results come from the confirmed world alone. */
final class Picture {
    /** A content patch or a change of host can replace it. */
    Director director;

    private final Match<?> match;
    private Presenter scorer;
    private Object world;
    private int predictedTicks;

    /** The match must have a simulation. */
    Picture(Match<?> match) {
        this.match = match;
        director = Directors.of(match.shown());
        world = match.world();
        scorer = newScorer();
        match.onRevision(() -> director.revise(match.shown().tick(), predictedTicks));
    }

    void fill(double elapsedSeconds) {
        if (match.world() != world) {
            world = match.world();
            director = Directors.renew(director, match.shown());
            Presenter earlier = scorer;
            scorer = newScorer();
            scorer.keepScoreFrom(earlier);
        }
        if (isPredicted()) {
            director.ease(elapsedSeconds);
            scorer.keepScore();
            predictedTicks = match.shown().tick() - match.simulation().tick();
        }
        double shownSeconds = match.simulation().isPaused() ? 0 : elapsedSeconds;
        director.frame(match.shown().tick(), match.interpolation(), shownSeconds, match.events());
    }

    Results results() {
        return scorer.results();
    }

    private boolean isPredicted() {
        return match.shown() != match.simulation();
    }

    private Presenter newScorer() {
        return (isPredicted() ? Directors.of(match.simulation()) : director).presenter();
    }
}
