/** What happened in a tick, for presentation to read afterwards. */
@NullMarked
package dev.rowlock.sim.event;

import org.jspecify.annotations.NullMarked;
