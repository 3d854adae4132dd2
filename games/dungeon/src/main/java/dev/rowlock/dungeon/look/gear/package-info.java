/** How gear and the inventory look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.gear;

import org.jspecify.annotations.NullMarked;
