/** The enemies and their kinds. */
@NullMarked
package dev.rowlock.dungeon.enemy;

import org.jspecify.annotations.NullMarked;
