/** The weapons that content defines, those that pilots carry, and their shots in flight. */
@NullMarked
package dev.rowlock.dungeon.weapon;

import org.jspecify.annotations.NullMarked;
