/** Pilots' shots, from the trigger to the enemy. */
@NullMarked
package dev.rowlock.dungeon.weapon;

import org.jspecify.annotations.NullMarked;
