/** The one way in which a command writes the files that it is told to. */
@NullMarked
package dev.rowlock.cli.files;

import org.jspecify.annotations.NullMarked;
