/** Characters that outlast a match: what is saved of a pilot, and the checked command by which it comes back. */
@NullMarked
package dev.rowlock.sim.profile;

import org.jspecify.annotations.NullMarked;
