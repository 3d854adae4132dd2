/** The Survival mode: an arena, rising waves, bosses, and a new run after each wipe. */
@NullMarked
package dev.rowlock.dungeon.survival;

import org.jspecify.annotations.NullMarked;
