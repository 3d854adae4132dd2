package dev.rowlock.cli.console;

import dev.rowlock.net.replay.ReplayException;

/** One verb of the {@code rowlock} command, run once its options have been filled in. */
@FunctionalInterface
public interface Subcommand {
    /**
     * Does the work and prints the result. To return is to succeed.
     *
     * @throws Failure for any other exit code, even after printing a result
     */
    void run() throws ReplayException;
}
