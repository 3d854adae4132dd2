/** Keeps a player's characters in the data folder, brings them into matches and saves them from there. */
@NullMarked
package dev.rowlock.cli.characters;

import org.jspecify.annotations.NullMarked;
