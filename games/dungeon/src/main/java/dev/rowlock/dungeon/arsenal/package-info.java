/** Wires together all that pilots fight with and earn by it. */
@NullMarked
package dev.rowlock.dungeon.arsenal;

import org.jspecify.annotations.NullMarked;
