/** How Survival's arena and waves look. */
@NullMarked
package dev.rowlock.dungeon.look.survival;

import org.jspecify.annotations.NullMarked;
