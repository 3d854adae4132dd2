/** The stones on some floors that let a character start a later trip from there. */
@NullMarked
package dev.rowlock.dungeon.waypoint;

import org.jspecify.annotations.NullMarked;
