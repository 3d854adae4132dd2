/** What the game tells presentation. */
@NullMarked
package dev.rowlock.dungeon.event;

import org.jspecify.annotations.NullMarked;
