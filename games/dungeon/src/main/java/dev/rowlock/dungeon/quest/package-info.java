/** Quest chains, what counts towards them, and the ending that they lead to. */
@NullMarked
package dev.rowlock.dungeon.quest;

import org.jspecify.annotations.NullMarked;
