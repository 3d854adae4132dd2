/** A second thread, which the application owns and lends to the library's tools. It changes no result. */
@NullMarked
package dev.rowlock.sim.helper;

import org.jspecify.annotations.NullMarked;
