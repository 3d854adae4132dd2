/** How jumps, pads and lava look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.height;

import org.jspecify.annotations.NullMarked;
