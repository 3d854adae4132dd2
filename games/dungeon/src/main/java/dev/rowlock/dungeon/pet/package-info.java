/** Harmless followers, and the menagerie. */
@NullMarked
package dev.rowlock.dungeon.pet;

import org.jspecify.annotations.NullMarked;
