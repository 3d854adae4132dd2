/** What is counted of each pilot's fighting. */
@NullMarked
package dev.rowlock.dungeon.tally;

import org.jspecify.annotations.NullMarked;
