/** Plain data that says how things look, sound and feel, for any frontend to realise. */
@NullMarked
package dev.rowlock.sim.look;

import org.jspecify.annotations.NullMarked;
