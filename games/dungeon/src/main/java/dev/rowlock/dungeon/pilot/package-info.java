/** The pilots: their controls, bodies, stats and movement. */
@NullMarked
package dev.rowlock.dungeon.pilot;

import org.jspecify.annotations.NullMarked;
