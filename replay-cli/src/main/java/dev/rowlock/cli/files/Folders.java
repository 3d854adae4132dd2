package dev.rowlock.cli.files;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.sim.file.Draft;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes the folders that a command writes into. */
public final class Folders {
    private Folders() {}

    /** Makes a folder if it is missing, or fails with advice to change the argument that chose it. */
    public static Path make(Path folder, String argument) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            return folder;
        } catch (IOException e) {
            String reason = e instanceof FileAlreadyExistsException ? "a file is in the way" : Draft.reason(e);
            throw new Failure(
                    ExitCode.FILE,
                    "Cannot make the folder " + folder + " (" + reason + "); choose another for " + argument + ".",
                    e);
        }
    }
}
