/** How Arena's map and scores look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.versus;

import org.jspecify.annotations.NullMarked;
