/** Holds the bundled games to their golden runs; the checks are in this module's tests. */
@NullMarked
package dev.rowlock.golden;

import org.jspecify.annotations.NullMarked;
