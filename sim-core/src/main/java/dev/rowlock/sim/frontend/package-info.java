/** What a frontend is, and all that it may ask of the application: it draws scenes and holds no match logic. */
@NullMarked
package dev.rowlock.sim.frontend;

import org.jspecify.annotations.NullMarked;
