/** How champions look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.champion;

import org.jspecify.annotations.NullMarked;
