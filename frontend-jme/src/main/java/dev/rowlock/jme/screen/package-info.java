/** What the window shows and how it responds: the title, a match and a replay, with their pages. */
@NullMarked
package dev.rowlock.jme.screen;

import org.jspecify.annotations.NullMarked;
