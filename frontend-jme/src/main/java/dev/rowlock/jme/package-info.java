/** The jMonkeyEngine frontend: a window that draws any game's scene and knows no game. */
@NullMarked
package dev.rowlock.jme;

import org.jspecify.annotations.NullMarked;
