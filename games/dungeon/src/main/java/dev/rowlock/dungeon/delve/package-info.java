/** The mode with a hub and generated floors. */
@NullMarked
package dev.rowlock.dungeon.delve;

import org.jspecify.annotations.NullMarked;
