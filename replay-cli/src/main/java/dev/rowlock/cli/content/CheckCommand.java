package dev.rowlock.cli.content;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Json;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.games.GameChoice;
import dev.rowlock.sim.Game;
import dev.rowlock.sim.content.Content;
import dev.rowlock.sim.content.ContentException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** Says what is wrong with each file of a mod. */
@Command(description = "Check a mod's files in every mode of the game.")
final class CheckCommand implements Subcommand {
    @Parameters(paramLabel = "DIR", description = "The mod's folder.")
    private Path folder = Path.of("");

    @Mixin
    private final GameChoice gameChoice = new GameChoice();

    private final Output output;

    CheckCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() {
        Game<?> game = ContentCommand.requireContent(gameChoice.load());
        List<ContentException> faults = ContentCommand.modsOf(game).check(folder);
        if (output.isJson()) {
            write(faults, output.json());
        } else {
            faults.forEach(fault -> output.line(String.valueOf(fault.getMessage())));
        }
        if (!faults.isEmpty()) {
            throw new Failure(
                    ExitCode.FILE,
                    folder + " has " + (faults.size() == 1 ? "an error; mend it" : faults.size() + " errors; mend them")
                            + " and check again.");
        }
        String hash = Output.hex(Content.fromDirectory(folder).hash());
        if (output.isJson()) {
            output.json().writeStringProperty("hash", hash);
        } else {
            output.line("The content is valid for " + game.id() + ", and its hash is " + hash + ".");
        }
    }

    private static void write(List<ContentException> faults, JsonGenerator json) {
        Json.writeObjects(
                json,
                "errors",
                faults,
                fault -> json.writeStringProperty("file", fault.fileName())
                        .writeStringProperty("path", fault.place())
                        .writeStringProperty("message", fault.getMessage()));
    }
}
