/** How weapons are handled and fired, and what their hits do. */
@NullMarked
package dev.rowlock.dungeon.attack;

import org.jspecify.annotations.NullMarked;
