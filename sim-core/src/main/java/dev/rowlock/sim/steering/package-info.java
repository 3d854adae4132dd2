/** What a player can do, which keys do it, and the state of one player's devices. */
@NullMarked
package dev.rowlock.sim.steering;

import org.jspecify.annotations.NullMarked;
