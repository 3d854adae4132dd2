/** Synthesises a scene's sounds and plays them. */
@NullMarked
package dev.rowlock.jme.sound;

import org.jspecify.annotations.NullMarked;
