/** The mode in which pilots' shots hit each other. */
@NullMarked
package dev.rowlock.dungeon.versus;

import org.jspecify.annotations.NullMarked;
