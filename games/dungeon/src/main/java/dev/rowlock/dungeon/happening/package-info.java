/** Floor events and shrines. */
@NullMarked
package dev.rowlock.dungeon.happening;

import org.jspecify.annotations.NullMarked;
