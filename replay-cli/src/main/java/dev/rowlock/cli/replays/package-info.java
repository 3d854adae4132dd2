/** The subcommands that read replays. */
@NullMarked
package dev.rowlock.cli.replays;

import org.jspecify.annotations.NullMarked;
