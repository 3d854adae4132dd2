/** Conversions from the units of content to the units of a tick. */
@NullMarked
package dev.rowlock.dungeon.measure;

import org.jspecify.annotations.NullMarked;
