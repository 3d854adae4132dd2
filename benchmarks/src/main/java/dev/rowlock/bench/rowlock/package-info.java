/** The horde as an ordinary Rowlock game. */
@NullMarked
package dev.rowlock.bench.rowlock;

import org.jspecify.annotations.NullMarked;
