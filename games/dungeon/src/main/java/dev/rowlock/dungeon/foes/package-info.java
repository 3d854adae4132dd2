/** Wires together all that enemies do. */
@NullMarked
package dev.rowlock.dungeon.foes;

import org.jspecify.annotations.NullMarked;
