/** The shapes and timing of enemy fire. Nothing here has state: all follows from the volley number. */
@NullMarked
package dev.rowlock.dungeon.emitter;

import org.jspecify.annotations.NullMarked;
