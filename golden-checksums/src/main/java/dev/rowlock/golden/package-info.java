/** Determinism tests for any game: the properties of {@link dev.rowlock.golden.DeterminismKit}, and golden runs. */
@NullMarked
package dev.rowlock.golden;

import org.jspecify.annotations.NullMarked;
