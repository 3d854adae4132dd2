/** Hulls, which give pilots their starting stats. */
@NullMarked
package dev.rowlock.dungeon.hull;

import org.jspecify.annotations.NullMarked;
