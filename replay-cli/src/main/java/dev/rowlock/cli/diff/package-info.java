/** Finds where two runs part, and why, from replays, saved states or a desync bundle. */
@NullMarked
package dev.rowlock.cli.diff;

import org.jspecify.annotations.NullMarked;
