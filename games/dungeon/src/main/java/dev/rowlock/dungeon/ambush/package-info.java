/** Chests, mimics and gargoyles. */
@NullMarked
package dev.rowlock.dungeon.ambush;

import org.jspecify.annotations.NullMarked;
