/** The benchmarks' command line, and the timing of contenders side by side. */
@NullMarked
package dev.rowlock.bench;

import org.jspecify.annotations.NullMarked;
