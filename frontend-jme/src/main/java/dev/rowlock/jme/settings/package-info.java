/** What a player has chosen, and the file that keeps it. */
@NullMarked
package dev.rowlock.jme.settings;

import org.jspecify.annotations.NullMarked;
