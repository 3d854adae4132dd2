/** Explosions, which items and drones set off. */
@NullMarked
package dev.rowlock.dungeon.blast;

import org.jspecify.annotations.NullMarked;
