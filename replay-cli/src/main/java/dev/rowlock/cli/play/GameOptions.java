package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.net.replay.ReplayException;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What every peer in a match must choose alike: the game and its content. */
final class GameOptions {
    @Option(names = "--game", paramLabel = "ID", description = "The game (default: that of --game-jar, or dungeon).")
    private @Nullable String id;

    @Option(names = "--content", paramLabel = "DIR", description = "A folder to use in place of the game's content.")
    private @Nullable Path contentFolder;

    @Mixin
    private final GameLibrary library = new GameLibrary();

    Game<?> load() {
        return library.load(id);
    }

    /** The game that a replay was recorded from, unless another was asked for. */
    Game<?> loadFor(Path replay) throws ReplayException {
        return id == null ? library.recordedIn(replay) : load();
    }

    Content contentFor(Game<?> game) {
        return contentFolder == null ? game.content() : Content.fromDirectory(contentFolder);
    }

    /** A game offers a bot only for a world, so this builds one. */
    static <W> void requireBot(Game<W> game, Setup setup) {
        if (game.bot(new Simulation<>(game, setup).world(), 0, setup.seed()).isEmpty()) {
            throw Failure.usage("The game " + game.id() + " has no bot; give it one, or host and join without --bot.");
        }
    }
}
