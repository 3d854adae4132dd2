package dev.rowlock.cli.play;

import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which game to play. */
sealed class GameChoice permits GameOptions {
    @Option(names = "--game", paramLabel = "ID", description = "The game (default: that of --game-jar, or dungeon).")
    private @Nullable String id;

    @Mixin
    private final GameLibrary library = new GameLibrary();

    Game<?> load() {
        return library.load(id);
    }

    /** The game that a replay was recorded from, unless another was asked for. */
    Game<?> loadFor(Path replay) throws ReplayException {
        return id == null ? library.recordedIn(replay) : load();
    }
}
