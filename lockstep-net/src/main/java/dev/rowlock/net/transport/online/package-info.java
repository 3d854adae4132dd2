/** The default stack for real matches: open a room, or enter one by its invite. */
@NullMarked
package dev.rowlock.net.transport.online;

import org.jspecify.annotations.NullMarked;
