/** How weapons and cards look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.arsenal;

import org.jspecify.annotations.NullMarked;
