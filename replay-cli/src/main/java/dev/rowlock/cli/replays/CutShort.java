package dev.rowlock.cli.replays;

import dev.rowlock.cli.console.ExitCode;
import dev.rowlock.cli.console.Failure;
import dev.rowlock.net.replay.Summary;
import java.nio.file.Path;

/** How a command that only reads a replay ends when there was less to read than there should be. */
public final class CutShort {
    private CutShort() {}

    /** Fails with {@link ExitCode#INCOMPLETE} unless the replay is whole. */
    public static void check(Path file, Summary summary) {
        if (!summary.isComplete()) {
            throw new Failure(
                    ExitCode.INCOMPLETE,
                    file + " is cut short after tick " + summary.ticks()
                            + "; for the rest, get another peer's replay.");
        }
    }
}
