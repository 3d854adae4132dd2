/** Timing by processor time, for every benchmark. */
@NullMarked
package dev.rowlock.bench.measure;

import org.jspecify.annotations.NullMarked;
