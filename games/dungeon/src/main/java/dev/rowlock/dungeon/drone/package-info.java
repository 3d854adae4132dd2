/** Pilots' drones, and the webs that slow enemies. */
@NullMarked
package dev.rowlock.dungeon.drone;

import org.jspecify.annotations.NullMarked;
