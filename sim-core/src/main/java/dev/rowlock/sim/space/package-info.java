/** Walls, movement, hits and crowds on a flat map, measured in Q16.16 tiles. Nothing here allocates once built. */
@NullMarked
package dev.rowlock.sim.space;

import org.jspecify.annotations.NullMarked;
