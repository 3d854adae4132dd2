package dev.rowlock.cli.rerun;

import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import java.util.Map;
import java.util.Objects;

/**
 * A private copy of a game's classes and sim-core's, in which every store into an array is seen. The
 * copy has its own static fields, so running it disturbs no match, and no match pays for it.
 */
public final class InstrumentedGame {
    private final String gameClass;
    private final ClassLoader loader;

    /** Loads nothing until the first stage. */
    public InstrumentedGame(Game<?> game) {
        gameClass = game.getClass().getName();
        loader = new IsolatingLoader(game.getClass().getClassLoader());
    }

    /** A new simulation, at tick 0. The game's class must have a public constructor without arguments. */
    public Stage newStage(Setup setup) {
        try {
            return loader.loadClass(IsolatingLoader.ISOLATED_PACKAGE + "WatchedStage")
                    .asSubclass(Stage.class)
                    .getConstructor(String.class, long.class, Map.class, byte[].class)
                    .newInstance(
                            gameClass,
                            setup.seed(),
                            setup.options(),
                            setup.content().toBytes());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    gameClass + " cannot be started again: " + Objects.requireNonNullElse(e.getCause(), e), e);
        }
    }
}
