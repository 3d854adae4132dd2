/** What each pilot chooses to carry, what they have unlocked, and when they may change it. */
@NullMarked
package dev.rowlock.dungeon.loadout;

import org.jspecify.annotations.NullMarked;
