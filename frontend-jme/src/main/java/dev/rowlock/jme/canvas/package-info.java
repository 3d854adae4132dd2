/** Flat drawing: rounded boxes and text, sharp at any size of window. */
@NullMarked
package dev.rowlock.jme.canvas;

import org.jspecify.annotations.NullMarked;
