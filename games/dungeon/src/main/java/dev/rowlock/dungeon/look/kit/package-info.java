/** What the features' looks share: colours, words, senses and the common keys. */
@NullMarked
package dev.rowlock.dungeon.look.kit;

import org.jspecify.annotations.NullMarked;
