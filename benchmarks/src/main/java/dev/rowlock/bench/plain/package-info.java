/** What a game on an entity library writes for itself: walls, a grid and a flow field, in floats. */
@NullMarked
package dev.rowlock.bench.plain;

import org.jspecify.annotations.NullMarked;
