/** Items: on the floor, in slots and in the stash. */
@NullMarked
package dev.rowlock.dungeon.loot;

import org.jspecify.annotations.NullMarked;
