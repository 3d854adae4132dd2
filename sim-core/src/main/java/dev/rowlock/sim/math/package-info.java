/** Fixed-point arithmetic and trigonometry that give the same bits on every machine. */
@NullMarked
package dev.rowlock.sim.math;

import org.jspecify.annotations.NullMarked;
