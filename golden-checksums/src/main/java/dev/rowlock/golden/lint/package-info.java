/** Finds code that can break determinism, in the bytecode that a game's rules can reach. */
@NullMarked
package dev.rowlock.golden.lint;

import org.jspecify.annotations.NullMarked;
