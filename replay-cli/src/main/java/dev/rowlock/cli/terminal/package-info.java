/** The frontend that plays and watches any game in a terminal, over SSH too. */
@NullMarked
package dev.rowlock.cli.terminal;

import org.jspecify.annotations.NullMarked;
