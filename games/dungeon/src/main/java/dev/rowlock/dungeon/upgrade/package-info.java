/** Upgrade cards: offering them, picking them, and the stats that follow. */
@NullMarked
package dev.rowlock.dungeon.upgrade;

import org.jspecify.annotations.NullMarked;
