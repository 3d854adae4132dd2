/** The only ways into a simulation: controls, commands, and the rows that carry them. */
@NullMarked
package dev.rowlock.sim.input;

import org.jspecify.annotations.NullMarked;
