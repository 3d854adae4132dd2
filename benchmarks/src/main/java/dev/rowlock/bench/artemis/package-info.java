/** The horde on Artemis-odb. */
@NullMarked
package dev.rowlock.bench.artemis;

import org.jspecify.annotations.NullMarked;
