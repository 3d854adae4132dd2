/** Jumps, pads and lava. */
@NullMarked
package dev.rowlock.dungeon.height;

import org.jspecify.annotations.NullMarked;
