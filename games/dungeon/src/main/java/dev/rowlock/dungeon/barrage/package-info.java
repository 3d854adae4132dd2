/** Enemies' bullets and strikes, from the muzzle or the marker to the pilot. */
@NullMarked
package dev.rowlock.dungeon.barrage;

import org.jspecify.annotations.NullMarked;
