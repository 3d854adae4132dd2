/** Generates the shape of Delve's floors: rooms, tunnels and an authored lair. */
@NullMarked
package dev.rowlock.dungeon.floor;

import org.jspecify.annotations.NullMarked;
