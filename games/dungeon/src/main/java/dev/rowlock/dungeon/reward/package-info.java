/** What pilots get for a kill. */
@NullMarked
package dev.rowlock.dungeon.reward;

import org.jspecify.annotations.NullMarked;
