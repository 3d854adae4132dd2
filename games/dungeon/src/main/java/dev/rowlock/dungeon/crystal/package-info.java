/** Survival's pickups: crystals that level weapons up, and the nuke. */
@NullMarked
package dev.rowlock.dungeon.crystal;

import org.jspecify.annotations.NullMarked;
