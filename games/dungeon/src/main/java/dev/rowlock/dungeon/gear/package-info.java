/** Equipment, its rarities and affixes, and the backpack. */
@NullMarked
package dev.rowlock.dungeon.gear;

import org.jspecify.annotations.NullMarked;
