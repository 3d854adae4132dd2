package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.session.Directors;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.frontend.Frontend;
import dev.rowlock.sim.frontend.RefusedException;
import java.util.List;
import java.util.Optional;

/** Runs a command's application on the first frontend that works here. */
final class Showing {
    final GameApplication application;
    private final Peers peers;
    private final Output output;
    private final StopSignal stop;

    Showing(Peers peers, HostOptions hosting, Output output, StopSignal stop) {
        this.peers = peers;
        this.output = output;
        this.stop = stop;
        application = new GameApplication(peers, hosting, stop);
    }

    /** Shows one match in place of the menus. */
    void openWith(Peers.Plan plan) {
        application.openWith(() -> application.sessionOf(plan));
    }

    /** Plays a networked match and reports it. Others are waiting, so it goes on unseen if no default can show it. */
    void playNetworked(Peers.Plan plan, FrontendOption option) throws ReplayException {
        openWith(plan);
        if (option.isNone(peers.options.isBot() || output.isJson())) {
            plan.open(false).play(stop).report(output);
        } else if (option.isGiven()) {
            show(option);
        } else if (tryToShow(option).isPresent()) {
            plan.open(false).play(stop).report(output);
        }
    }

    /** Returns when the player has quit, having reported any match. */
    void show(FrontendOption option) {
        tryToShow(option).ifPresent(refusal -> {
            throw Failure.usage(refusal);
        });
    }

    /** Returns why nothing could be shown, in which case nothing was started either. */
    private Optional<RefusedException> tryToShow(FrontendOption option) {
        List<Frontend> frontends = option.candidates();
        try {
            Directors.of(new Simulation<>(peers.game, peers.defaultSetup()));
        } catch (Failure e) {
            return Optional.of(new RefusedException(String.valueOf(e.getMessage()), e));
        }
        Optional<RefusedException> refusal;
        try (application) {
            refusal = runFirstThatWorks(frontends);
        }
        application.requireOpening();
        if (!application.hasOpened()) {
            return refusal;
        }
        refusal.map(Throwable::getMessage).ifPresent(output::notice);
        application.result().ifPresent(result -> result.report(output));
        return Optional.empty();
    }

    private Optional<RefusedException> runFirstThatWorks(List<Frontend> frontends) {
        RefusedException first = null;
        for (Frontend frontend : frontends) {
            try {
                output.withholdNotices(frontend.usesTerminal());
                frontend.run(application);
                return Optional.empty();
            } catch (RefusedException e) {
                if (application.hasOpened()) {
                    return Optional.of(e);
                }
                first = first == null ? e : first;
            } finally {
                output.withholdNotices(false);
            }
        }
        return Optional.of(
                first != null ? first : new RefusedException("This build has no window; use --frontend terminal."));
    }
}
