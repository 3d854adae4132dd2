/** The tutorial game: two paddles and a ball. */
@NullMarked
package dev.rowlock.pong;

import org.jspecify.annotations.NullMarked;
