/** Enemy bullets, from the muzzle to the pilot. */
@NullMarked
package dev.rowlock.dungeon.barrage;

import org.jspecify.annotations.NullMarked;
