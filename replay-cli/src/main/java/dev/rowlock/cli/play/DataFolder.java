package dev.rowlock.cli.play;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Where Rowlock keeps what the user did not ask to have anywhere else. */
public final class DataFolder {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The data folder (default: the usual place for this system).")
    private @Nullable Path chosen;

    /** The system's usual place, until the option is given. */
    public DataFolder() {}

    /** The folder itself, which may not exist yet. */
    Path root() {
        return chosen != null ? chosen : Path.of(ProjectDirectories.from("", "", "Rowlock").dataDir);
    }

    /** The folder for replays, which may not exist yet. */
    Path replays() {
        return root().resolve("replays");
    }
}
