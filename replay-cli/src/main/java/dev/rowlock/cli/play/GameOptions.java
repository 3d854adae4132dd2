package dev.rowlock.cli.play;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.content.ContentCommand;
import dev.rowlock.cli.games.GameChoice;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.Simulation;
import dev.rowlock.sim.content.Content;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The game, and the content for a match that starts here. */
final class GameOptions {
    @Mixin
    final GameChoice choice = new GameChoice();

    @Option(
            names = "--content",
            paramLabel = "DIR",
            description = "A mod to use in place of the game's content. A live match follows its saved edits.")
    private @Nullable Path contentFolder;

    Content contentFor(Game<?> game) {
        return contentFolder == null
                ? game.content()
                : ContentCommand.modsOf(game).load(contentFolder);
    }

    Optional<Path> contentFolder() {
        return Optional.ofNullable(contentFolder);
    }

    /** A game offers a bot only for a world, so this builds one. */
    static <W> void requireBot(Game<W> game, Setup setup) {
        if (game.bot(new Simulation<>(game, setup).world(), 0, setup.seed()).isEmpty()) {
            throw Failure.usage("The game " + game.id() + " has no bot; give it one, or host and join without --bot.");
        }
    }
}
