/** The {@code rowlock} command: reads the arguments, runs one subcommand and reports how it went. */
@NullMarked
package dev.rowlock.cli;

import org.jspecify.annotations.NullMarked;
