/** Damage over time. */
@NullMarked
package dev.rowlock.dungeon.poison;

import org.jspecify.annotations.NullMarked;
