/** What every feature builds on: the order of a tick, the place, and the tables that all of them share. */
@NullMarked
package dev.rowlock.dungeon.core;

import org.jspecify.annotations.NullMarked;
