/** How characters are shown and swapped. */
@NullMarked
package dev.rowlock.dungeon.look.character;

import org.jspecify.annotations.NullMarked;
