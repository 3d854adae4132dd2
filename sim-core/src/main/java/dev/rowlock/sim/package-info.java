/** A game's rules and the simulation that runs them. Start at {@link dev.rowlock.sim.Game}. */
@NullMarked
package dev.rowlock.sim;

import org.jspecify.annotations.NullMarked;
