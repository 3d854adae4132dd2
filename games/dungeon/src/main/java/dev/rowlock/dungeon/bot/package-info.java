/** A pilot that plays by itself. It only reads the world, and what it remembers is not state. */
@NullMarked
package dev.rowlock.dungeon.bot;

import org.jspecify.annotations.NullMarked;
