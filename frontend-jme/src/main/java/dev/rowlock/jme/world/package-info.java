/** Draws a scene's world in tilted 3D: terrain, models, bullets, sparks, light and bloom. */
@NullMarked
package dev.rowlock.jme.world;

import org.jspecify.annotations.NullMarked;
