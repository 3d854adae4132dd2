/** Bosses' phases, movement and personalities. */
@NullMarked
package dev.rowlock.dungeon.boss;

import org.jspecify.annotations.NullMarked;
