/** Packs led by an enemy with affixes. */
@NullMarked
package dev.rowlock.dungeon.champion;

import org.jspecify.annotations.NullMarked;
