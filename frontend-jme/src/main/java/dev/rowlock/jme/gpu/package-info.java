/** The few graphics calls that all drawing goes through: materials, batches of sprites and render targets. */
@NullMarked
package dev.rowlock.jme.gpu;

import org.jspecify.annotations.NullMarked;
