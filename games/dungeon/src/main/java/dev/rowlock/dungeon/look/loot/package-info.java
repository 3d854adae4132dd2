/** How items look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.loot;

import org.jspecify.annotations.NullMarked;
