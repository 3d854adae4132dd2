/** How pets look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.pet;

import org.jspecify.annotations.NullMarked;
