/** Pilots that outlast a match. */
@NullMarked
package dev.rowlock.dungeon.character;

import org.jspecify.annotations.NullMarked;
