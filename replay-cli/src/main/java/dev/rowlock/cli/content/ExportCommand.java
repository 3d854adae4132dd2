package dev.rowlock.cli.content;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.cli.console.Output;
import dev.rowlock.cli.console.Subcommand;
import dev.rowlock.cli.games.GameLibrary;
import dev.rowlock.sim.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** Writes the start of a mod. */
@Command(description = "Write a game's built-in content, with JSON Schemas for editors.")
final class ExportCommand implements Subcommand {
    @Parameters(paramLabel = "DIR", description = "The folder to write, which is made if need be.")
    private Path folder = Path.of("");

    @Option(names = "--game", paramLabel = "ID", description = "The game (default: that of --game-jar, or dungeon).")
    private @Nullable String id;

    @Option(names = "--force", description = "Replace files that exist.")
    private boolean force;

    @Mixin
    private final GameLibrary library = new GameLibrary();

    private final Output output;

    ExportCommand(Output output) {
        this.output = output;
    }

    @Override
    public void run() {
        Game<?> game = ContentCommand.requireContent(library.load(id));
        Map<String, String> files = ContentCommand.modsOf(game).starterFiles();
        if (!force) {
            files.keySet().forEach(name -> requireAbsent(folder.resolve(name)));
        }
        files.forEach(this::write);
        if (output.isJson()) {
            JsonGenerator json = output.json().writeArrayPropertyStart("files");
            files.keySet().forEach(json::writeString);
            json.writeEndArray();
        } else {
            output.line("Wrote the " + game.content().fileNames().size() + " content files of " + game.id()
                    + " and their schemas to " + folder + ". Edit them, then give that folder to --content.");
        }
    }

    private static void requireAbsent(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Failure(
                    ExitCode.FILE, file + " already exists; choose another folder, or replace its files with --force.");
        }
    }

    private void write(String name, String text) {
        Path file = folder.resolve(name);
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new Failure(
                    ExitCode.FILE, "Cannot write " + file + "; check that it is in a folder that you can write to.", e);
        }
    }
}
