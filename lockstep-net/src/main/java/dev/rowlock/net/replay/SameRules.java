package dev.rowlock.net.replay;

import dev.rowlock.sim.Game;
import dev.rowlock.sim.RulesIdentity;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.ContentException;
import java.util.List;

/** Finds the game that recorded a replay, or says in a {@link Replay#otherRules} how this build differs. */
final class SameRules {
    private SameRules() {}

    /** The first game with the replay's game's id, whatever its rules. */
    static Game<?> gameFor(Replay replay, List<? extends Game<?>> games) throws ReplayException {
        for (Game<?> game : games) {
            if (game.id().equals(replay.header().rules().gameId())) {
                return game;
            }
        }
        throw replay.otherRules("there is no such game here");
    }

    /** A simulation at tick 0 that has the replay's rules identity. */
    static <W> Simulation<W> simulation(Replay replay, Game<W> game, Setup setup) throws ReplayException {
        RulesIdentity recorded = replay.header().rules();
        if (!game.id().equals(recorded.gameId())) {
            throw replay.otherRules("this game is " + game.id());
        }
        if (game.rulesVersion() != recorded.rulesVersion()) {
            throw replay.otherRules("this build has rules " + game.rulesVersion());
        }
        try {
            setup.requireOptionsOf(game);
        } catch (IllegalArgumentException e) {
            throw replay.otherRules("this build does not offer its options " + setup.options());
        }
        try {
            var simulation = new Simulation<>(game, setup);
            if (!simulation.identity().equals(recorded)) {
                throw replay.otherRules("this build has " + simulation.identity());
            }
            return simulation;
        } catch (ContentException e) {
            throw replay.otherRules("this build refuses its content (" + e.getMessage() + ")");
        }
    }
}
