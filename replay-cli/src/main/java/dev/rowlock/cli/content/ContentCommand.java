package dev.rowlock.cli.content;

import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.Setup;
import dev.rowlock.sim.content.Mods;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Groups what a modder needs. */
@Command(description = "Start a mod from a game's content, or check one.", synopsisSubcommandLabel = "COMMAND")
public final class ContentCommand implements Subcommand {
    private ContentCommand() {}

    /** The command with its own subcommands, whose arguments are yet to be filled in. */
    public static CommandLine parser(Output output, StopSignal stop) {
        return new CommandLine(new ContentCommand())
                .addSubcommand("export", new ExportCommand(output, stop))
                .addSubcommand("check", new CheckCommand(output));
    }

    /** A game's mods, which must suit every combination of its options. */
    public static Mods modsOf(Game<?> game) {
        return new Mods(game.content(), content -> Setup.tryAll(game, content));
    }

    static Game<?> requireContent(Game<?> game) {
        if (game.content().fileNames().isEmpty()) {
            throw Failure.usage("The game " + game.id() + " has no content files; choose another with --game.");
        }
        return game;
    }

    @Override
    public void run() {
        throw Failure.usage("Say what to do with content: rowlock content export DIR, or rowlock content check DIR.");
    }
}
