/** How classes and skills look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.skill;

import org.jspecify.annotations.NullMarked;
