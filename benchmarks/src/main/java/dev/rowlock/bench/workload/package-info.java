/** The horde's rules and map, which every contender shares. */
@NullMarked
package dev.rowlock.bench.workload;

import org.jspecify.annotations.NullMarked;
