/** A top-down co-op bullet-hell for one to eight pilots. */
@NullMarked
package dev.rowlock.dungeon;

import org.jspecify.annotations.NullMarked;
