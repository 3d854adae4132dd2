/** Writing files so that no crash or full disk leaves half of one. It is for applications; rules touch no file. */
@NullMarked
package dev.rowlock.sim.file;

import org.jspecify.annotations.NullMarked;
