package dev.rowlock.cli.games;

import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which game to play. */
public final class GameChoice {
    @Option(names = "--game", paramLabel = "ID", description = "The game (default: that of --game-jar, or dungeon).")
    private @Nullable String id;

    @Mixin
    private final GameLibrary library = new GameLibrary();

    /** The default game, until the options are given. */
    public GameChoice() {}

    /** Loads the game that was chosen. */
    public Game<?> load() {
        return library.load(id);
    }

    /** The game that a replay was recorded from, unless another was asked for. */
    public Game<?> loadFor(Path replay) throws ReplayException {
        return id == null ? library.recordedIn(replay) : load();
    }
}
