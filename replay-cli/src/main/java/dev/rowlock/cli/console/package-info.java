/** What every subcommand shares with its process: output, failures, exit codes and the signal to stop. */
@NullMarked
package dev.rowlock.cli.console;

import org.jspecify.annotations.NullMarked;
