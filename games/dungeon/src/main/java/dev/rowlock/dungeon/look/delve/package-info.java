/** How the hub and the floors look. */
@NullMarked
package dev.rowlock.dungeon.look.delve;

import org.jspecify.annotations.NullMarked;
