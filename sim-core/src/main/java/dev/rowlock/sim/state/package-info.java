/** Declared state: tables, globals and random streams, and their checksums, snapshots, dumps and diffs. */
@NullMarked
package dev.rowlock.sim.state;

import org.jspecify.annotations.NullMarked;
