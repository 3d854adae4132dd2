/** The longer runs, under JMH. */
@NullMarked
package dev.rowlock.bench.jmh;

import org.jspecify.annotations.NullMarked;
