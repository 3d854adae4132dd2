/** How floor events and shrines look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.happening;

import org.jspecify.annotations.NullMarked;
