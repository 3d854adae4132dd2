/** The view of a match that bots and presentation read. */
@NullMarked
package dev.rowlock.dungeon.world;

import org.jspecify.annotations.NullMarked;
