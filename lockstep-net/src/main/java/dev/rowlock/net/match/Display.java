package dev.rowlock.net.match;

import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.event.Events;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Chooses what a peer draws: the confirmed simulation, or once it has been a joiner that predicts, the prediction. */
final class Display<W> {
    private final Station<W> station;
    private final boolean predicts;
    private final Duration budget;
    private final LongSupplier stopwatch;
    private Runnable revisionListener = () -> {};
    private @Nullable Predictor<W> predictor;

    Display(Station<W> station, MatchConfig config) {
        this.station = station;
        predicts = config.predicts && !station.names.isEmpty();
        budget = config.predictionBudget;
        stopwatch = config.stopwatch;
    }

    Simulation<W> shown() {
        return predictor == null ? station.simulationOrStandIn() : predictor.shown;
    }

    Events events() {
        return predictor == null ? station.journal.events : predictor.events;
    }

    double interpolation(Role<W> role) {
        InputSender sender = senderOf(role);
        return predictor != null && predictor.keepsUp() && sender != null
                ? sender.fractionToNextStamp()
                : role.interpolation();
    }

    void onRevision(Runnable listener) {
        revisionListener = listener;
    }

    void beginPoll() {
        if (predictor != null) {
            predictor.events.restartAt(0);
        }
    }

    /** Call once the poll's rows have been applied. */
    void update(Role<W> role) {
        Run<W> run = station.run();
        if (run == null) {
            return;
        }
        station.journal.retypeEventsFor(run.simulation);
        if (predicts && predictor == null && role instanceof Joiner) {
            predictor = new Predictor<>(
                    run,
                    station.newSimulation(run.simulation.setup()),
                    budget,
                    stopwatch,
                    () -> revisionListener.run());
        }
        if (predictor != null) {
            predictor.update(station.journal.events, senderOf(role));
        }
    }

    private @Nullable InputSender senderOf(Role<W> role) {
        return role instanceof Joiner<W> joiner && !station.journal.hasEnded() ? joiner.sender() : null;
    }
}
