/** The dungeon measured as a whole game: its ticks, floors, presenter, replays, traffic and memory. */
@NullMarked
package dev.rowlock.bench.dungeon;

import org.jspecify.annotations.NullMarked;
