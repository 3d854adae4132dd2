/** The horde on Ashley. */
@NullMarked
package dev.rowlock.bench.ashley;

import org.jspecify.annotations.NullMarked;
