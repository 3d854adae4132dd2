/** The enemies: their kinds, and how they find and reach pilots. */
@NullMarked
package dev.rowlock.dungeon.enemy;

import org.jspecify.annotations.NullMarked;
