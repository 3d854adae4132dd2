/** How the game looks, sounds and is steered. Nothing here is part of the rules. */
@NullMarked
package dev.rowlock.dungeon.look;

import org.jspecify.annotations.NullMarked;
