/** The subcommands that play a match. */
@NullMarked
package dev.rowlock.cli.play;

import org.jspecify.annotations.NullMarked;
