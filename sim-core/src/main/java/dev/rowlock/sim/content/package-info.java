/** A game's numbers as JSON files: loaded strictly, hashed by meaning, and bound to records. */
@NullMarked
package dev.rowlock.sim.content;

import org.jspecify.annotations.NullMarked;
