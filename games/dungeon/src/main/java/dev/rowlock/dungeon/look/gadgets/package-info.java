/** How drones and hulls look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.gadgets;

import org.jspecify.annotations.NullMarked;
