/** Runs one row again in an instrumented copy of the game, to see which statement writes which value. */
@NullMarked
package dev.rowlock.cli.rerun;

import org.jspecify.annotations.NullMarked;
