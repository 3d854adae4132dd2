/** Finds games, bundled or in a user's jar. */
@NullMarked
package dev.rowlock.cli.games;

import org.jspecify.annotations.NullMarked;
