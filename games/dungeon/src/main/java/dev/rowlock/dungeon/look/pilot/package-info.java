/** How pilots look, sound and steer. */
@NullMarked
package dev.rowlock.dungeon.look.pilot;

import org.jspecify.annotations.NullMarked;
