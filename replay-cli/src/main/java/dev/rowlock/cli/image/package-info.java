/** Draws a scene as a picture, with no display. */
@NullMarked
package dev.rowlock.cli.image;

import org.jspecify.annotations.NullMarked;
