/** The lie of the land: how height bears on bodies, sight and shots. */
@NullMarked
package dev.rowlock.dungeon.land;

import org.jspecify.annotations.NullMarked;
