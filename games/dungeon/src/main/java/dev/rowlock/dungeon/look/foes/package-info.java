/** How enemies and their attacks look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.foes;

import org.jspecify.annotations.NullMarked;
