/** Damage and death, whatever causes them. */
@NullMarked
package dev.rowlock.dungeon.combat;

import org.jspecify.annotations.NullMarked;
