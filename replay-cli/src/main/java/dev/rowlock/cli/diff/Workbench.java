package dev.rowlock.cli.diff;

import dev.rowlock.cli.rerun.InstrumentedGame;
import dev.rowlock.net.match.Build;
import dev.rowlock.net.replay.DesyncBundle;
import dev.rowlock.net.replay.ReplayHeader;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The games on this machine. Each is instrumented at most once, however many findings it serves. */
public final class Workbench {
    private final List<Game<?>> games;
    private final IdentityHashMap<Game<?>, InstrumentedGame> instrumented = new IdentityHashMap<>();

    /** Of two games with one id, the first is used. */
    public Workbench(List<Game<?>> games) {
        this.games = games;
    }

    /** Compares a bundle's host, on the left, with its joiner. It runs the row again if one of the games can. */
    public Comparison compare(DesyncBundle bundle) {
        return new BundleDiff(bundle).compare(this);
    }

    /** The game that has the rules of either run; if there is none, the finding gets a note of why. */
    Optional<LocalGame> gameFor(List<ReplayHeader> runs, List<Build> builds, Supplier<Setup> setups, Finding finding) {
        ReplayHeader left = runs.get(0);
        String id = left.rules().gameId();
        Game<?> game = gameOf(left).orElse(null);
        String obstacle = "This machine has no game '" + id + "'";
        if (game != null) {
            try {
                Simulation<?> simulation = new Simulation<>(game, setups.get());
                if (runs.stream().anyMatch(run -> isRunOf(simulation, run))) {
                    return Optional.of(new LocalGame(
                            simulation, instrumented.computeIfAbsent(game, InstrumentedGame::new), builds));
                }
                obstacle = "This machine has " + simulation.identity() + ", not " + left.rules();
            } catch (RuntimeException | AssertionError | LinkageError e) {
                obstacle = "This machine's " + id + " refuses the recorded setup (" + e.getMessage() + ")";
            }
        }
        finding.notes.add(
                obstacle + ", so only the files were read; for more, give the recorded build with --game-jar.");
        return Optional.empty();
    }

    /** Keeps a modded match from being filed as a stock one. */
    void noteMod(ReplayHeader run, String name, Finding finding) {
        if (gameOf(run)
                .filter(game -> game.content().hash() != run.contentHash())
                .isPresent()) {
            finding.notes.add("The content of " + name + " is not this build's own.");
        }
    }

    private Optional<Game<?>> gameOf(ReplayHeader run) {
        return games.stream()
                .filter(known -> known.id().equals(run.rules().gameId()))
                .findFirst();
    }

    private static boolean isRunOf(Simulation<?> simulation, ReplayHeader header) {
        return simulation.identity().equals(header.rules())
                && simulation.state().schema().equals(header.schema());
    }
}
