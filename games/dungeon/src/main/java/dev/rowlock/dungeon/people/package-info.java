/** The hub's characters: how they wander, and what they say to each pilot. */
@NullMarked
package dev.rowlock.dungeon.people;

import org.jspecify.annotations.NullMarked;
