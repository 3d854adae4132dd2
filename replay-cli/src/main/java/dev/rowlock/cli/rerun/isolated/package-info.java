/** The half of a re-run that is loaded with the instrumented copy of the game and of sim-core. */
@NullMarked
package dev.rowlock.cli.rerun.isolated;

import org.jspecify.annotations.NullMarked;
