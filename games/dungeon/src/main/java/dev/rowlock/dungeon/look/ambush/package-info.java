/** How chests and ambushers look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.ambush;

import org.jspecify.annotations.NullMarked;
