package dev.rowlock.cli.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rowlock.cli.console.Json;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.StopSignal;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.files.Folders;
import dev.rowlock.cli.files.ForceOption;
import dev.rowlock.cli.files.OutputFile;
import dev.rowlock.cli.games.GameChoice;
import dev.rowlock.sim.Game;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes the start of a mod. */
@Command(description = "Write a game's built-in content, with JSON Schemas for editors.")
final class ExportCommand implements Subcommand {
    @Parameters(paramLabel = "DIR", description = "The folder to write, which is made if need be.")
    private Path folder = Path.of("");

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final GameChoice gameChoice = new GameChoice();

    private final Output output;
    private final StopSignal stop;

    ExportCommand(Output output, StopSignal stop) {
        this.output = output;
        this.stop = stop;
    }

    @Override
    public void run() {
        Game<?> game = ContentCommand.requireContent(gameChoice.load());
        Map<String, String> files = ContentCommand.modsOf(game).starterFiles();
        // The writing takes a moment, and Ctrl-C in the middle of it would leave half a mod.
        stop.heed();
        var contents = new LinkedHashMap<OutputFile, byte[]>();
        files.forEach((name, text) -> contents.put(claim(folder.resolve(name)), text.getBytes(UTF_8)));
        OutputFile.writeAll(contents);
        if (output.isJson()) {
            Json.writeStrings(output.json(), "files", files.keySet());
        } else {
            output.line("Wrote the " + game.content().fileNames().size() + " content files of " + game.id()
                    + " and their schemas to " + folder + ". Edit them, then give that folder to --content.");
        }
    }

    private OutputFile claim(Path file) {
        Folders.make(Objects.requireNonNullElse(file.getParent(), folder), "DIR");
        return force.claim(file, List.of());
    }
}
