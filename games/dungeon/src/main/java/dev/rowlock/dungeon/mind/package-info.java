/** How enemies notice, decide and move. */
@NullMarked
package dev.rowlock.dungeon.mind;

import org.jspecify.annotations.NullMarked;
