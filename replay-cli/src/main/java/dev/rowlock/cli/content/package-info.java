/** Mods and tuning: the content command, and the options that change a running match. */
@NullMarked
package dev.rowlock.cli.content;

import org.jspecify.annotations.NullMarked;
