/** What a hit does to a pilot beside its damage. */
@NullMarked
package dev.rowlock.dungeon.affliction;

import org.jspecify.annotations.NullMarked;
