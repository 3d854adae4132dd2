/** Tells a new player which keys do what. */
@NullMarked
package dev.rowlock.dungeon.look.hint;

import org.jspecify.annotations.NullMarked;
