/** Pilots' classes, skills, flask and block. */
@NullMarked
package dev.rowlock.dungeon.skill;

import org.jspecify.annotations.NullMarked;
