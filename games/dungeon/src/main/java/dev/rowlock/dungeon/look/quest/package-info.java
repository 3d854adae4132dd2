/** How people, quests and the credits look and sound. */
@NullMarked
package dev.rowlock.dungeon.look.quest;

import org.jspecify.annotations.NullMarked;
