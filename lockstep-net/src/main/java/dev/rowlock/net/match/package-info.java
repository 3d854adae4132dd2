/** Runs a game alone or between peers. Start at {@link dev.rowlock.net.match.Match}. */
@NullMarked
package dev.rowlock.net.match;

import org.jspecify.annotations.NullMarked;
